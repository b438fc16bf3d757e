#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bench/training/aim.hpp"
#include "bench/training/game_file.hpp"
#include "search/request.hpp"
#include "variants/network/network.hpp"

namespace gambeta::training {

/// How to make a network from files of games. docs/training.md explains each number.
struct Course {
  std::vector<std::string> files;
  /// It may be a related game's. The new network stands alone if this one does.
  std::shared_ptr<const network::Network> start = {};
  bool stands_alone = false;
  /// A weights file with the terms to correct, in place of the game's own.
  std::optional<std::string> weights = {};
  int epochs = 4;
  /// At least.
  int hidden = network::lanes;
  float rate = 0.001F;
  float decay = 120;
  float lambda = 0.85F;
  Aim aim = {.scale = 250, .score_share = 1};
  int threads = 1;
  /// Where each epoch's state is kept, so that the same course can carry on. It is the caller's to remove.
  std::string checkpoint = {};
};

struct Trained {
  network::Network network;
  /// The mean squared error on the games that were held out, before and after.
  double first_error;
  double last_error;
};

/// Nothing if `control` stopped it. `tell` is given lines of progress. Throws InputError.
std::optional<Trained> train(const Course& course, const search::Control& control, const Warn& warn,
                             const std::function<void(const std::string&)>& tell);

}  // namespace gambeta::training
