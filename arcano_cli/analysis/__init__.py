"""Analysis of the rules: card advice, exact odds, and forecasts of a party's day."""
