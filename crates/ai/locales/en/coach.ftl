### Coach
