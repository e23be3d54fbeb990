"""The prompt: a `briefing` on the task and an `outline` of evidence, fitted by the `composer`."""
