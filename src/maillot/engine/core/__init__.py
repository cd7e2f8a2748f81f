"""What every game shares: road, riders, wheels, chance, decisions, events and standings."""
