defense_cost: free
