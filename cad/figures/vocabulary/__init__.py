"""The words of a `[look]`: its keys, its colours and the ready-made creatures."""
