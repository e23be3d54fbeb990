"""From a question to a Plan, by the parser or by an LLM."""
