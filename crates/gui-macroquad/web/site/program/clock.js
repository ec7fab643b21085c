// The date and the time of day.

/** @type {import("./bridge.js").Calls} */
export const clockCalls = {
  date: () => String(Date.now()),
  "local-time"(unixSeconds) {
    const time = new Date(Number(unixSeconds) * 1000);
    const day = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
    return JSON.stringify([...day, time.getHours(), time.getMinutes(), time.getSeconds()]);
  },
};
