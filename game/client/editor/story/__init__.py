"""Writing the story: its lists, the page of each sentence, and the pickers of its blanks."""
