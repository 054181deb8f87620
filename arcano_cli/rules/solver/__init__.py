"""The search for the best play, and the Effort distribution that breaks its ties. It adds no rule."""
