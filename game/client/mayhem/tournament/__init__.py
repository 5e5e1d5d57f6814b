"""A knockout tournament: its entry list, its bracket, its files and its champion."""
