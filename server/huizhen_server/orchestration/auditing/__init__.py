"""What auditors and custodians do with the record: query, prove, replay, restrict, erase and back up."""
