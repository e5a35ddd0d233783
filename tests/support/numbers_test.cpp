#include "oddsmith/support/numbers.hpp"

#include "harness/odds.hpp"

namespace oddsmith::test {
namespace {

TEST_CASE("whole numbers are decimal and of any length") {
  CHECK(plainInteger("010") == "10");
  CHECK(plainInteger(" +2.0 ") == "2");
  CHECK(plainInteger("\u22123") == "-3");
  CHECK(plainInteger("1234567890123456789012345") == "1234567890123456789012345");
  for (const char* text : {"", "abc", "1.5", "0x10", "1.000", "1,000", "--1", "+-1", "1 2"})
    CHECK_FALSE(plainInteger(text));
}

TEST_CASE("large numbers are read as people write them") {
  CHECK(readQuantity("2e9") == 2'000'000'000);
  CHECK(readQuantity("500k") == 500'000);
  CHECK(readQuantity("1.1M") == 1'100'000);
  CHECK(readQuantity("10_000") == 10'000);
  CHECK(readQuantity("1,000,000") == 1'000'000);
  CHECK(readQuantity("18446744073709551615") == UINT64_MAX);
  for (const char* text : {"-1", "1.5", "1,5M", "10.000", "1e-3", "18446744073709551616", "k"})
    CHECK_FALSE(readQuantity(text));
}

TEST_CASE("decimals take a point or a comma and are finite") {
  CHECK(readDecimal("12,5") == 12.5);
  CHECK(readShare("25%") == 0.25);
  for (const char* text : {"nan", "inf", "1e999", "1.2.3"}) CHECK_FALSE(readDecimal(text));
}

}  // namespace
}  // namespace oddsmith::test
