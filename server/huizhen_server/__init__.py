"""The Huizhen appliance."""
