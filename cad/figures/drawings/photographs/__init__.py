"""From a photograph to the figure on it. `finding.py` lists the steps."""
