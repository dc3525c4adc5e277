## Coach
