"""k-nearest neighbors over items of any type: search, measure, vote."""

lazy from speller.knn.model_selection import choose_k
lazy from speller.knn.nearest_neighbors import NearestNeighbors, Neighbor
lazy from speller.knn.protocols import Metric, Weighting
lazy from speller.knn.vector_metrics import Minkowski
lazy from speller.knn.votes import Vote, Votes

__all__ = ["Metric", "Minkowski", "NearestNeighbors", "Neighbor", "Vote", "Votes", "Weighting", "choose_k"]
