from checks.kit import as_array, assert_close
from checks.support.core_games import DEBTOR, HOSPITALS, MAJORITY, by_size
from checks.support.games import describe_game

describe = describe_game


def in_order(got):
    return sorted(as_array(got, (None, 3)).round(4).tolist())


def test_hospitals(student):
    """The hospitals' core has four corners."""
    corners = [[0, 1, 2], [1, 0, 2], [2, 0, 1], [2, 1, 0]]
    assert_close(in_order(student.core_vertices(HOSPITALS)), corners, what="your sorted list of vertices")


def test_single_point(student):
    """A core that is one point has one vertex, which may hold negative or fractional payments."""
    assert_close(student.core_vertices(DEBTOR), [[-1, 4, 2]], atol=1e-6)
    assert_close(student.core_vertices(by_size(0, 1, 1, 2)), [[0.5, 0.5, 0.5, 0.5]], atol=1e-6)


def test_majority(student):
    """An empty core has no vertices."""
    as_array(student.core_vertices(MAJORITY), (0, 3))
