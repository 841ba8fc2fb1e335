edition: "2026-02"
