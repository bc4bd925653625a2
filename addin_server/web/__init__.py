"""The HTTP door: the API, the task pane and the workspace."""
