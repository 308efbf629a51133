name: core
version: 0.1.0
complete: true
