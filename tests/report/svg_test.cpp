// SVG as a viewer without a browser's CSS draws it.

#include <sstream>

#include "harness/odds.hpp"
#include "harness/shell.hpp"

namespace oddsmith::test {
namespace {

using Pixel = std::array<int, 3>;
using Picture = std::vector<std::vector<Pixel>>;

constexpr Pixel blue{0x00, 0x72, 0xb2};
constexpr Pixel orange{0xd5, 0x5e, 0x00};

Picture pictureOf(const std::string& arguments) {
  std::istringstream text(Shell().output("oddsmith " + arguments +
                                         " --exact --format svg | rsvg-convert | pngtopnm -plain"));
  std::string header;
  std::size_t width = 0;
  std::size_t height = 0;
  text >> header >> width >> height >> header;
  Picture picture(height, std::vector<Pixel>(width));
  for (auto& row : picture) {
    for (Pixel& pixel : row) text >> pixel[0] >> pixel[1] >> pixel[2];
  }
  return picture;
}

std::ptrdiff_t pixelsIn(const Picture& picture, std::size_t x, Pixel colour) {
  return std::ranges::count_if(picture, [&](const auto& row) { return row[x] == colour; });
}

TEST_CASE("svg: librsvg draws the bars of 2d2 at heights of 1 and 2 and 1") {
  const Picture picture = pictureOf("dice 2d2");
  CHECK(picture[1][1] == Pixel{255, 255, 255});
  std::vector<double> bars;
  for (std::size_t x = 1; x < picture.front().size(); ++x) {
    const auto height = pixelsIn(picture, x, blue);
    if (height > 0 && pixelsIn(picture, x - 1, blue) == 0)
      bars.push_back(static_cast<double>(height));
  }
  REQUIRE(bars.size() == 3);
  CHECK(bars[1] == near(2 * bars[0], 0.03));
  CHECK(bars[2] == bars[0]);
}

TEST_CASE("svg: librsvg draws each curve in its colour even if a label is not UTF-8") {
  const Picture picture = pictureOf("dice d6 --versus $'expression=d8[caf\\xe9]'");
  for (const Pixel colour : {blue, orange}) {
    CHECK(std::ranges::any_of(
        picture, [&](const auto& row) { return std::ranges::count(row, colour) > 0; }));
  }
}

}  // namespace
}  // namespace oddsmith::test
