"""Files on disk: where they go, reading them, writing them safely, saves and drafts."""
