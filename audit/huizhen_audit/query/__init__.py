"""Auditors' SQL. It runs in a confined process of its own, over sealed copies, never in the writer's."""
