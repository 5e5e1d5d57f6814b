"""From English to the words of a look: the lexicon, the reading, the grammar and the figure."""
