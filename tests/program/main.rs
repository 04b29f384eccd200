//! Tests of the real program and of the library's public face, a file for each feature.

mod classic;
