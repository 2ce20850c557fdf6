//! Topologies, algorithms and solvers.
