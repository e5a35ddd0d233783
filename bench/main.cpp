#include "suite.hpp"

int main(int argc, char** argv) {
  oddsmith::bench::Suite suite;
  addSimulations(suite);
  addSolutions(suite);
  addScaling(suite);
  addMatches(suite);
  addRosters(suite);
  addGames(suite);
  addJobs(suite);
  addLists(suite);
  addYardsticks(suite);
  return suite.run(argc, argv);
}
