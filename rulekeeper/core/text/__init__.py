"""The pieces of sentences, and the sentences of the events that every game has."""
