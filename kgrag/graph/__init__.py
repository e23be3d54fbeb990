"""The Store protocol, its two implementations, and Plans running on them."""
