// For `node --require`: as the program ends, says how many megabytes it took.
process.on('exit', () => console.log(`peak ${(process.resourceUsage().maxRSS * 1024) / 1e6}`));
