"""The `huizhen.v1` API and its Python client, `huizhen.client.Client`."""

__version__ = "0.1.0"
