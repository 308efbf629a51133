"""What to ask and which tests to order next."""
