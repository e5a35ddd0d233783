#include "suite.hpp"

int main(int argc, char** argv) {
  oddsmith::bench::Suite suite;
  addSimulations(suite);
  addSolutions(suite);
  addScaling(suite);
  addGames(suite);
  addYardsticks(suite);
  return suite.run(argc, argv);
}
