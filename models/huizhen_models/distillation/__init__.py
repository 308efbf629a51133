"""Making small models from large ones. Only these modules need torch."""
