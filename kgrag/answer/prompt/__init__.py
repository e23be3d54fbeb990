"""The prompt: a `briefing` on the task, and an `outline` of the evidence that the `composer` fits."""
