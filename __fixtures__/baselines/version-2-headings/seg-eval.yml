metrics: f1, intact
