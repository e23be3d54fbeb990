// Which push is current under a name. Every read of a pushed graph ends with this.
MATCH (graph:KgragGraph {name: $name})
RETURN graph.stamp AS stamp LIMIT 2
