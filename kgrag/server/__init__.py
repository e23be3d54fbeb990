"""The HTTP API, its web page, and the MCP server."""
