"""Components to what is printed: pieces, a flow, or a join. Later steps know only those three."""
