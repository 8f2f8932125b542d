"""The screens. Each has its own state, and says what an action does there."""
