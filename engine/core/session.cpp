#include "engine/core/session.hpp"

#include <new>
#include <random>
#include <system_error>

#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta {
namespace {

std::uint64_t fresh_seed() { return std::random_device{}(); }

search::Report unsearched_report(const AnyGame& game, const search::Limits& limits) {
  search::Report report{.lines = {search::Line{}}};
  const std::vector<Move> moves = limits.root_moves.empty() ? game.legal_moves() : limits.root_moves;
  if (!moves.empty()) report.lines.front().moves = {moves.front()};
  return report;
}

/// A match that a side has won has no move to search, even where its pieces could still move.
std::optional<search::Report> final_report(const AnyGame& game) {
  const Result result = game.status().result;
  if (result == Result::undecided || result == Result::draw) return std::nullopt;
  // "Mate in 0" always means that the side to move has lost, so its win is the next shortest mate.
  const int score = result == win_for(game.side_to_move()) ? search::mate_score - 1 : -search::mate_score;
  return search::Report{.lines = {{.score = score}}};
}

}  // namespace

Session::Session(Options options)
    : options_(std::move(options)),
      game_(gambeta::new_game(options_.variant(), {}, options_.values())),
      game_seed_(fresh_seed()) {
  const std::int64_t megabytes = options_.number(option::hash);
  if (megabytes != search::default_hash_megabytes) resize_hash(megabytes);
}

Session::~Session() { stop(); }

std::optional<Message> Session::set_option(std::string_view name, std::string_view value) {
  Options changed = options_;
  const OptionSpec& spec = changed.set(name, value);
  if (spec.name == option::clear_hash) forget();
  // A file may have changed under its name.
  const bool names_file = spec.name == option::eval_file || spec.name == option::weights_file ||
                          spec.name == option::variant_path || spec.name == option::book_file;
  if (changed.values() == options_.values() && !names_file) return std::nullopt;
  if (spec.name == option::hash) resize_hash(changed.number(option::hash));
  const bool is_other_game = !is_same_game(changed.variant(), options_.variant());
  options_ = std::move(changed);

  if (is_other_game) new_game();
  // Remembered scores do not hold under another evaluation or other rules.
  if (spec.name == option::switched_off) forget();
  if (!game_->rules().contains(spec.name) && spec.name != chess960_option) return std::nullopt;
  forget();
  return replay_game(spec.name);
}

void Session::resize_hash(std::int64_t megabytes) {
  stop();
  try {
    searcher_.set_hash(static_cast<int>(megabytes));
  } catch (const std::bad_alloc&) {
    throw InputError(Message("option.no_memory", megabytes));
  }
}

std::optional<Message> Session::replay_game(const std::string& rule) {
  OptionValues rules = game_->rules();
  rules[rule] = options_.text(rule);
  const Variant& variant = game_->variant();
  const std::unique_ptr<AnyGame> old = std::move(game_);
  const std::unique_ptr<AnyGame> under_old_rules = gambeta::new_game(variant, old->first_fen(), old->rules());
  try {
    game_ = gambeta::new_game(variant, old->first_fen(), rules);
    for (const Move move : old->moves()) {
      game_->play(game_->read_move(under_old_rules->uci(move)));
      under_old_rules->play(move);
    }
    return std::nullopt;
  } catch (const InputError& error) {
    game_ = gambeta::new_game(variant, {}, rules);
    return Message("option.breaks_game", error.message());
  }
}

void Session::new_game(std::string_view fen, std::vector<Message>* warnings) {
  game_ = gambeta::new_game(options_.variant(), fen, options_.values(), warnings);
  forget();
}

void Session::forget() {
  game_seed_ = fresh_seed();
  // Clearing a large table takes time, which should not come off a clock unless it has to.
  must_forget_ = searching_;
  if (!must_forget_) searcher_.clear();
}

void Session::get_ready() {
  if (searching_) return;
  try {
    searcher_.prepare(*game_, prepare_search());
  } catch (const std::bad_alloc&) {
    // The search will meet the same shortage, and tell of it.
  } catch (const InputError&) {
    // And the same evaluation for another game.
  }
}

search::Settings Session::prepare_search() {
  stop();
  if (must_forget_) forget();
  search::Settings settings = options_.search_settings();
  if (settings.seed == 0) settings.seed = game_seed_;
  settings.waits_for_tables = false;
  return settings;
}

search::Report Session::search(const search::Limits& limits, const search::Control& control,
                               const search::Listener& listener, const search::Listener& pulse) {
  const search::Settings settings = prepare_search();
  std::vector<Message> warnings;
  if (const auto from_book = options_.book_move(*game_, limits, settings.seed, warnings)) return *from_book;
  search::Report report = searcher_.run(*game_, limits, settings, control, listener, pulse);
  report.warnings.insert(report.warnings.end(), warnings.begin(), warnings.end());
  return report;
}

search::Report Session::advise(const search::Limits& limits, const search::Control& control) {
  search::Settings settings = prepare_search();
  settings.skill = search::full_skill;
  return searcher_.run(*game_, limits, settings, control);
}

void Session::start_search(search::Limits limits, SearchObserver observer, SearchMode mode) {
  search::Settings settings = prepare_search();
  control_.stop = false;
  control_.pondering = mode == SearchMode::ponder;
  auto job = [this, root = game_->clone(), limits = std::move(limits), settings = std::move(settings),
              observer = std::move(observer), mode, options = options_] {
    run_search(*root, limits, settings, options, observer, mode);
    searching_ = false;
  };
  searching_ = true;
  try {
    thread_ = std::thread(std::move(job));
  } catch (const std::system_error&) {
    searching_ = false;
    throw;
  }
}

void Session::run_search(const AnyGame& root, const search::Limits& limits, const search::Settings& settings,
                         const Options& options, const SearchObserver& observer, SearchMode mode) {
  search::Report report;
  const auto fail = [&](const Message& cause) {
    if (observer.on_failure) observer.on_failure(cause);
    report = unsearched_report(root, limits);
  };
  try {
    const auto passed_to = [&root](const auto& hearer) {
      return [&](const search::Report& news) {
        if (hearer) hearer(root, news);
      };
    };
    std::vector<Message> warnings;
    std::optional<search::Report> known = final_report(root);
    if (!known) known = options.book_move(root, limits, settings.seed, warnings);
    search::Settings usable = settings;
    try {
      const Evaluation fitting(root.variant(), settings.evaluation);
    } catch (const InputError& error) {
      if (observer.on_failure) observer.on_failure(Message("network.not_used", error.message()));
      usable.evaluation = {settings.evaluation.switched_off};
    }
    report = known ? *known
                   : searcher_.run(root, limits, usable, control_, passed_to(observer.on_progress),
                                   passed_to(observer.on_pulse));
    warnings.insert(warnings.end(), report.warnings.begin(), report.warnings.end());
    for (const Message& warning : warnings) {
      if (observer.on_failure) observer.on_failure(warning);
    }
  } catch (const std::bad_alloc&) {
    fail(Message("system.search_memory"));
  } catch (const std::system_error& error) {
    fail(Message("system.no_threads", settings.threads, error.what()));
  }
  const auto may_finish = [&] { return control_.stop || (mode != SearchMode::infinite && !control_.pondering); };
  if (!may_finish()) {
    if (observer.on_progress) observer.on_progress(root, report);
    std::unique_lock lock(control_mutex_);
    control_changed_.wait(lock, may_finish);
  }
  if (observer.on_finish) observer.on_finish(root, report);
}

void Session::ponder_hit() {
  const std::lock_guard lock(control_mutex_);
  control_.pondering = false;
  control_changed_.notify_all();
}

void Session::stop() {
  {
    const std::lock_guard lock(control_mutex_);
    control_.stop = true;
    control_changed_.notify_all();
  }
  wait();
}

void Session::wait() {
  if (thread_.joinable()) thread_.join();
}

}  // namespace gambeta
