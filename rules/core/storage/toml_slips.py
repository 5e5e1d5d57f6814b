"""Two slips that people make in a TOML file, put right where they can mean only one thing."""

import re

_ENDS = r"(?=[ \t]*(?:[,\]}=\#\n]|\Z))"
# Comments and sound strings are matched too, so that what is inside them is left alone.
_QUOTED = re.compile(
    rf"""
      \#.*
    | \"{{3}} (?s:\\.|[^\\])*? \"{{3,5}}  |  '{{3}} (?s:.*?) '{{3,5}}
    | (?:\"{{3}}|[“”]{{3}}) (?P<lines>(?s:.*?)) (?P<closed>\"{{3}}|[“”]{{3}}|\Z)
    | " (?:\\.|[^"\\\n])* " {_ENDS}  |  ' [^'\n]* ' {_ENDS}
    | (?: "[^"\n]*" | '[^'\n]*' ) (?=[ \t]*\.[ \t]*[\w"'-])
    | ["“”„] (?P<double>(?:[^"“”„\n]|["“„][^"“”„\n]*["“”])*?) ["“”] {_ENDS}
    | ['‘’] (?P<single>[^‘\n]*?) ['‘’] {_ENDS}
    | ["“”„'‘’] .*
    """,
    re.VERBOSE,
)
_PATH = re.compile(r'(?i)(\b(?:picture|back)[ \t]*=[ \t]*)"([^"\n]*)"')
_MEANT_ESCAPE = re.compile(r"\\\\|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}")


def mended(text: str) -> str:
    """With straight quotes round text, and the backslashes of a picture's path as they are."""
    if re.search("[“”„‘’]", text):
        text = _QUOTED.sub(_straightened, text)
    return _PATH.sub(_with_plain_backslashes, text)


def _straightened(match: re.Match[str]) -> str:
    if match["closed"]:
        return f'"""{match["lines"]}"""'
    inside = match["double"] if match["single"] is None else match["single"]
    if inside is None:
        return match[0]
    return '"' + re.sub(r'(?<!\\)"', r'\\"', inside) + '"'


def _with_plain_backslashes(match: re.Match[str]) -> str:
    key, path = match.groups()
    if "\\" not in _MEANT_ESCAPE.sub("", path) or path.endswith("\\"):
        return match[0]
    return key + '"' + path.replace("\\", "\\\\") + '"'
