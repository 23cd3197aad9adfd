"""Lower each component to what is printed: pieces, a flow, or a join. Later stages know only those three."""
