//! Topologies, passages, generators and solvers.
