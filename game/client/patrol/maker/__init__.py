"""The hero maker, which follows the rulebook's five steps."""
