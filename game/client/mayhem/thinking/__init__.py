"""Works out bots' moves and the coach's answers in another process."""
