import pytest

from rulebook import RulebookError
from rulebook_widgets import plot


def test_a_sample_is_drawn_as_its_mean_and_interval():
    # The first has a standard deviation of 2, so its mean has a standard error of 1.
    (dots,) = plot({"<b>one</b>": [0, 0, 0, 4], 2: [5, 5]}).data
    assert dots.x == (1, 5)
    assert dots.error_x.array == (1.96, 0)
    assert dots.y == ("&lt;b&gt;one&lt;/b&gt;", "2")


def test_a_sample_with_no_success_still_has_an_interval():
    (dots,) = plot({"never": [False] * 10}).data
    assert dots.error_x.array[0] == pytest.approx(1.96**2 / (10 + 1.96**2), abs=1e-4)


@pytest.mark.parametrize("sample", [[], [1], [1, "2"], [1, None], [1, float("nan")]])
def test_a_bad_sample_is_named(sample):
    with pytest.raises(RulebookError, match="'bad' must be a list of two or more finite numbers"):
        plot({"good": [1, 2], "bad": sample})
