edition: "2025-07"
