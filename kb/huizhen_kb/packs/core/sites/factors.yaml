# Triggers and relievers compose like sites: `exertion_worse`, `rest_better`.
exertion:
  name: {zh: 活动, en: Exertion}
  zh: [活动, 劳累, 运动, 劳力, 用力, 上楼, 爬楼, 爬坡, 快走, 体力活动, 劳动, 跑步]
  en: [exertion, exercise, activity, effort, climbing stairs, running, sports]
  features: [worse, better]
rest:
  name: {zh: 休息, en: Rest}
  zh: [休息, 静息, 安静, 停止活动]
  en: [rest]
  features: [worse, better]
movement:
  name: {zh: 动作或转身, en: Movement}
  zh: [转身, 翻身, 动作, 弯腰, 扭转, 转头, 抬臂]
  en: [movement, motion, moving, twisting, bending, lifting]
  features: [worse]
walking:
  name: {zh: 行走, en: Walking}
  zh: [行走, 走路, 步行, 负重, 下楼, 上下楼]
  en: [walking, weight bearing, stairs]
  features: [worse]
standing:
  name: {zh: 站立, en: Standing}
  zh: [站立, 久站, 起立, 直立, 站起, 起身]
  en: [standing, upright, getting up]
  features: [worse]
sitting:
  name: {zh: 久坐, en: Sitting}
  zh: [久坐, 坐位]
  en: [sitting]
  features: [worse]
lying:
  name: {zh: 平卧, en: Lying down}
  zh: [平卧, 卧位, 躺下, 平躺, 仰卧, 卧床]
  en: [lying, lie down, supine, recumbent]
  features: [worse, better]
leaning_forward:
  name: {zh: 前倾, en: Leaning forward}
  zh: [前倾, 坐起, 蜷曲, 屈曲位, 弯腰抱膝]
  en: [(leaning|bending|sitting) forward, sitting up]
  features: [worse, better]
position_change:
  name: {zh: 体位改变, en: Change of position}
  zh: [体位(改变|变化|变动), (改变|变换)体位, 头位(改变|变化)]
  en: [(change in|change of|changing) (head |)position, position change, turning head, rolling over, head movement]
  features: [worse]
breathing:
  name: {zh: 深呼吸, en: Breathing in}
  zh: [深呼吸, 吸气, 深吸气, 呼吸时]
  en: [inspiration, deep breath, breathing, inhalation]
  features: [worse]
coughing:
  name: {zh: 咳嗽或用力屏气, en: Coughing or straining}
  zh: [咳嗽(时|后|可|或), 打喷嚏(时|), 屏气]
  en: [coughing, sneezing, straining, valsalva]
  features: [worse]
eating:
  name: {zh: 进食, en: Eating}
  zh: [进食, 餐后, 饭后, 进餐, 吃饭, 饱餐, 吃东西]
  en: [eating, meal, food]
  features: [worse, better]
fatty_food:
  name: {zh: 油腻饮食, en: Fatty food}
  zh: [油腻, 油腻(食物|饮食), 脂肪餐, 高脂(餐|饮食)]
  en: [(fatty|greasy|fried|oily) (food|meal)]
  features: [worse]
fasting:
  name: {zh: 空腹, en: An empty stomach}
  zh: [空腹, 饥饿, 餐前]
  en: [fasting, empty stomach, hungry]
  features: [worse]
chewing:
  name: {zh: 咀嚼, en: Chewing}
  zh: [咀嚼, 张口, 咬合, 刷牙]
  en: [chewing, biting, brushing teeth]
  features: [worse]
defaecation:
  name: {zh: 排便, en: Passing stool}
  zh: [排便, 便后, 大便(后|时), 排气]
  en: [defaecation, bowel movement, passing (stool|gas)]
  features: [worse, better]
night:
  name: {zh: 夜间, en: Night}
  zh: [夜间, 夜里, 晚上, 半夜, 凌晨, 夜晚]
  en: [night, nighttime, nocturnal]
  features: [worse]
morning:
  name: {zh: 晨起, en: Morning}
  zh: [晨起, 早晨, 清晨, 早上]
  en: [morning, waking]
  features: [worse]
evening:
  name: {zh: 傍晚, en: The end of the day}
  zh: [傍晚, 下午, 午后]
  en: [evening, end of day, afternoon]
  features: [worse]
cold_exposure:
  name: {zh: 遇冷, en: Cold}
  zh: [遇冷, 寒冷, 冷空气, 冷水, 受冷, 冬季, 冬春, 秋冬]
  en: [cold (air|weather|water|exposure|temperature|drink), exposure to cold, winter]
  features: [worse]
heat_exposure:
  name: {zh: 遇热, en: Heat}
  zh: [遇热, 受热, 热水]
  en: [heat, hot (weather|shower|bath|water)]
  features: [worse]
sunlight:
  name: {zh: 日晒, en: Sunlight}
  zh: [日晒, 阳光, 光照, 晒太阳]
  en: [sun, sunlight, sun exposure]
  features: [worse]
emotion:
  name: {zh: 情绪波动, en: Emotion or stress}
  zh: [情绪(激动|波动|紧张), 生气, 精神紧张, 紧张, 压力大]
  en: [stress, emotion, emotional upset]
  features: [worse]
menses:
  name: {zh: 经期, en: Menstruation}
  zh: [经期, 月经期, 经前, 月经前]
  en: [menses, menstruation, periods]
  features: [worse]
alcohol:
  name: {zh: 饮酒, en: Alcohol}
  zh: [饮酒, 喝酒, 酒后]
  en: [alcohol]
  features: [worse]
nitrate:
  name: {zh: 硝酸酯, en: Nitrate}
  zh: [硝酸甘油, 速效救心丸, 消心痛]
  en: [nitroglycerin, GTN, nitrate, nitro]
  features: [better]
antacid:
  name: {zh: 抑酸药, en: Antacid}
  zh: [抑酸(药|剂), 抗酸(药|剂), 制酸剂, 奥美拉唑, 胃药]
  en: [antacid, PPI, omeprazole, proton pump inhibitor]
  features: [better]
analgesic:
  name: {zh: 止痛药, en: Painkiller}
  zh: [止痛(药|片), 布洛芬, 非甾体]
  en: [NSAID, ibuprofen, painkiller, analgesic]
  features: [better]
