"""What a keen player would find against the computer. Each search is scored on seeds that it has not seen."""
