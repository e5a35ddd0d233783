// What does each aim token add to four red dice against Armor 5?

#include <exception>
#include <iostream>
#include <oddsmith/oddsmith.hpp>

int main() try {
  for (int aims = 0; aims <= 2; ++aims) {
    oddsmith::api::Query query;
    query.model = "legion";
    query.inputs = {
        {"attack", "4r"}, {"aim", std::to_string(aims)}, {"defense", "red"}, {"armor", "5"}};
    query.exact = true;
    const oddsmith::api::Result result = oddsmith::api::calculate(query);
    std::cout << "aim " << aims << ": " << result.statistics.at("mean(wounds)").value
              << " wounds\n";
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
