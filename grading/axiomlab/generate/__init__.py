"""An instructor's tools: new problem sets, new exercises, a course of one's own, marks for drawn problems."""
