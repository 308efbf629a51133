depression:
  name: {zh: 抑郁障碍, en: Depressive disorder}
  zh: [抑郁症, 抑郁发作, 抑郁状态, 忧郁症, 复发性抑郁]
  en: [depression, major depressive disorder, major depression, MDD]
  parents: [mental_illness]
  icd10: F32.9
  specialties: [psychiatry]
  urgency: routine
  prior: {band: very_common, peak_age: [15, 70], male: 0.55}
  course: [weeks, months, years]
  findings:
    usual: [anhedonia, insomnia, fatigue, low_mood]
    often: [guilt_worthlessness, hopelessness, poor_concentration, anorexia, early_waking, suicidal_ideation,
      psychomotor_slowing, social_withdrawal, anxiety, tearfulness, weight_loss, functional_decline,
      sleep_onset_insomnia]
    sometimes: [morning_worse, irritability, memory_loss, low_libido, life_stress, headache, dizziness, palpitations,
      chest_tightness, constipation, self_harm, suicide_plan, daytime_sleepiness, weight_gain, cognitive_decline,
      slowed_speech, excessive_worry, agitation, loss_of_self_care, malaise, flat_affect, gradual_onset, progressive,
      constant, episodic, unexplained_symptoms, back_pain, motor_restlessness]
    rarely: [auditory_hallucinations, delusions, abdomen_discomfort, nausea, muscle_pain, polyphagia, catatonic_signs,
      poor_insight, health_preoccupation, persecutory_delusions]
    against: [elevated_mood, alternating_mood, fever, altered_consciousness]
  risks: {antidepressant_use: 4}
  family: {depression: 2.5}
  ask: [anhedonia, suicidal_ideation, early_waking, alternating_mood]
  workup:
    first_line: [psychiatric_interview, mood_scales, suicide_risk_assessment, thyroid_function, cbc]
    decisive: [psychiatric_interview]
  picture:
    zh: 持续两周以上情绪低落、高兴不起来，对什么都失去兴趣，疲乏懒动，少语，觉得脑子变笨，自责自卑、悲观，早醒，食欲和体重下降，晨重夜轻，不愿见人，觉得活着没意思。常独自哭泣，以前的爱好也放弃了，整天躺着，觉得拖累家人。
    en: For weeks the person has felt sad and empty most of each day, lost interest in everything and withdrawn. Energy, concentration and appetite are poor, they wake early, move and speak slowly, feel worthless or guilty and think about death. They cry easily, give up hobbies and friends, struggle out of bed and feel they let everyone down.
  sources: [nhc-mental2020-0130]
postnatal_depression:
  name: {zh: 产后抑郁, en: Postnatal depression}
  zh: [产后抑郁症]
  en: [postpartum depression]
  parents: [mental_illness]
  icd10: F53.0
  specialties: [psychiatry, obstetrics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [postpartum, breastfeeding]}
  course: [days, weeks, months]
  findings:
    usual: [postpartum, insomnia, fatigue, anhedonia, tearfulness, low_mood]
    often: [guilt_worthlessness, anxiety, irritability, anorexia, poor_concentration]
    sometimes: [suicidal_ideation, hopelessness, social_withdrawal, excessive_worry, mood_lability,
      sleep_onset_insomnia, early_waking, weight_loss, psychomotor_slowing, obsessions, headache, life_stress,
      self_harm, memory_loss, loss_of_self_care]
    against: [elevated_mood, fever]
  risks: {depression: 4}
  ask: [suicidal_ideation, anhedonia, hallucinations]
  workup:
    first_line: [psychiatric_interview, mood_scales, suicide_risk_assessment, thyroid_function]
    decisive: [psychiatric_interview]
  picture:
    zh: 分娩后数周起持续情绪低落、经常哭泣，烦躁失眠，疲乏，对孩子缺乏感情或过分担心，自责不是好母亲，食欲差，严重时有伤害自己或婴儿的念头。
    en: In the weeks or months after giving birth, a mother is persistently low, tearful, anxious and exhausted, lies awake even when the baby sleeps, feels distant from the child and believes she is a bad mother. Thoughts of harm may occur.
  sources: [medquad-4-0000732-1]
suicidal_crisis:
  name: {zh: 自杀危机, en: Suicidal crisis}
  icd10: R45.8
  specialties: [psychiatry, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [14, 75], requires: [suicidal_ideation, self_harm, overdose]}
  course: [hours, days, weeks]
  findings:
    always: [suicidal_ideation]
    usual: [suicide_plan, hopelessness, low_mood]
    often: [insomnia, guilt_worthlessness, life_stress, social_withdrawal, anhedonia]
    sometimes: [self_harm, overdose, agitation, anxiety, tearfulness, acute_alcohol_intake, impulsivity, anorexia,
      fatigue, weight_loss, poor_concentration, irritability, functional_decline, early_waking, psychomotor_slowing]
  risks: {depression: 5, bipolar_disorder: 5, schizophrenia: 3, borderline_personality_disorder: 6,
    heavy_alcohol_use: 2}
  ask: [suicide_plan, self_harm, overdose, hopelessness]
  workup:
    first_line: [suicide_risk_assessment, psychiatric_interview]
    advanced: [toxicology_screen]
    decisive: [suicide_risk_assessment]
  picture:
    zh: 近期遭受打击或抑郁加重，绝望，觉得自己是累赘，反复想死并已想好方法、时间，囤积药物、写遗书、交代后事、与人告别，或刚有割腕、服药等行为。
    en: A person who feels hopeless, trapped and a burden, often after a loss or in a deepening depression, says they want to die. They have thought out a method, gathered the means, written a note, given things away or have just made an attempt. They say others would be better off without them.
bipolar_disorder:
  name: {zh: 双相情感障碍, en: Bipolar disorder}
  zh: [双相障碍, 躁郁症, 双向情感障碍]
  en: [bipolar, manic depression]
  parents: [mental_illness]
  icd10: F31.9
  specialties: [psychiatry]
  urgency: urgent
  prior: {band: uncommon, peak_age: [16, 45]}
  course: [days, weeks, months, years]
  findings:
    usual: [elevated_mood, low_mood, pressured_speech]
    often: [reduced_sleep_need, irritability, grandiosity, reckless_behaviour, anhedonia, insomnia, mood_lability,
      alternating_mood, episodic]
    sometimes: [suicidal_ideation, poor_concentration, hyperactivity, aggression, impulsivity, fatigue,
      guilt_worthlessness, delusions, social_withdrawal, poor_insight, anxiety, psychomotor_slowing, hopelessness,
      functional_decline, agitation, anorexia, self_harm, abnormal_behaviour, tearfulness, persecutory_delusions,
      early_waking, slowed_speech]
    rarely: [auditory_hallucinations, weight_loss]
    against: [fever, altered_consciousness]
  risks: {depression: 4, lithium_use: 10}
  family: {bipolar_disorder: 8}
  ask: [alternating_mood, reduced_sleep_need, suicidal_ideation, stimulant_use]
  workup:
    first_line: [psychiatric_interview, suicide_risk_assessment, thyroid_function]
    advanced: [toxicology_screen]
    decisive: [psychiatric_interview]
  picture:
    zh: 青年起病，情绪低落与高涨交替反复发作：一段时间兴趣丧失、少语懒动、悲观想死，另一段时间兴奋话多、精力旺盛、睡眠需要减少、自夸、乱花钱、易发脾气，间歇期基本正常。
    en: A young adult has had spells of depression and separate spells of days to weeks with elated or irritable mood, boundless energy, little need for sleep, rapid speech, grand plans and reckless spending, returning to their usual self between episodes.
  sources: [nhc-mental2020-0124]
mania:
  name: {zh: 躁狂发作, en: Manic episode}
  zh: [躁狂症, 轻躁狂, 躁狂状态]
  en: [mania, hypomania, manic]
  parents: [mental_illness]
  icd10: F30.9
  specialties: [psychiatry]
  urgency: urgent
  prior: {band: uncommon, peak_age: [16, 45]}
  course: [days, weeks, months]
  findings:
    usual: [elevated_mood, pressured_speech, reduced_sleep_need, grandiosity]
    often: [reckless_behaviour, irritability, hyperactivity, poor_concentration, poor_insight, insomnia]
    sometimes: [aggression, impulsivity, delusions, agitation, abnormal_behaviour, auditory_hallucinations,
      mood_lability, disinhibition, persecutory_delusions, functional_decline, personality_change, disorganised_speech,
      motor_restlessness, weight_loss, life_stress]
    against: [fever, altered_consciousness, alternating_mood, low_mood]
  family: {bipolar_disorder: 6}
  ask: [reduced_sleep_need, grandiosity, alternating_mood, stimulant_use]
  workup: {first_line: [psychiatric_interview, thyroid_function, toxicology_screen], decisive: [psychiatric_interview]}
  picture:
    zh: 一周以上异常兴奋愉快，话多、语速快、滔滔不绝，自觉脑子特别灵、能力超群，整天忙碌却有始无终，爱管闲事，挥霍，每晚只睡两三小时仍精力充沛，稍不如意就发脾气。喜气洋洋，说个不停，自称要干大事，乱买东西送人。
    en: For over a week the person has been euphoric or irritable, talking nonstop, leaping between ideas, claiming special talents, starting many projects and spending or flirting recklessly. They sleep two or three hours, feel full of energy and see nothing wrong. Family report maxed-out credit cards, grand business schemes and nights without tiredness.
schizophrenia:
  name: {zh: 精神分裂症, en: Schizophrenia}
  zh: [精神分裂]
  en: [schizophrenic, schizophreniform disorder]
  parents: [mental_illness]
  icd10: F20.9
  specialties: [psychiatry]
  urgency: urgent
  prior: {band: uncommon, peak_age: [16, 42], male: 1.2}
  course: [weeks, months, years]
  findings:
    usual: [auditory_hallucinations, persecutory_delusions, poor_insight]
    often: [disorganised_speech, flat_affect, social_withdrawal, functional_decline, passivity_experiences, insomnia,
      gradual_onset, abnormal_behaviour]
    sometimes: [loss_of_self_care, aggression, irritability, agitation, personality_change, poor_concentration,
      jealous_delusions, grandiosity, visual_hallucinations, anxiety, suicidal_ideation, psychomotor_slowing, anhedonia,
      low_mood, impulsivity, mood_lability, progressive, episodic, stopped_medication, life_stress, hypervigilance]
    rarely: [catatonic_signs, anorexia, weight_loss, confusion, self_harm, headache, memory_loss]
    against: [fever, altered_consciousness, disorientation, elevated_mood, seizure]
  risks: {antipsychotic_use: 5, recreational_drug_use: 2}
  family: {schizophrenia: 8, mental_illness: 2}
  ask: [auditory_hallucinations, persecutory_delusions, passivity_experiences, recreational_drug_use]
  workup:
    first_line: [psychiatric_interview, toxicology_screen, thyroid_function]
    advanced: [brain_mri, eeg]
    decisive: [psychiatric_interview]
  picture:
    zh: 青年人数月来逐渐孤僻懒散，凭空听到有人议论、命令自己，坚信被跟踪、监视、下毒或被仪器控制，自语自笑，言语散漫，情感淡漠，学习工作荒废，意识清楚，否认有病。总说邻居同事针对自己，饭里有毒，对空说话，闭门不出。
    en: Over six months or more a young adult withdraws, neglects study and hygiene, hears voices commenting or commanding, and is convinced of being watched, followed or controlled. Speech is disorganised and affect flat, consciousness is clear and insight is lacking. They say neighbours spy on them, the television sends messages and food is poisoned.
  sources: [nhc-mental2020-0093]
brief_psychotic_disorder:
  name: {zh: 急性短暂性精神病性障碍, en: Acute and transient psychotic disorder}
  zh: [急性(而|)短暂(性|的)精神(病性|)障碍]
  en: [brief psychotic disorder]
  parents: [mental_illness]
  icd10: F23.9
  specialties: [psychiatry]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 42], male: 0.6}
  course: [hours, days, weeks]
  findings:
    usual: [delusions, abnormal_behaviour]
    often: [auditory_hallucinations, persecutory_delusions, disorganised_speech, life_stress, insomnia, agitation,
      mood_lability, poor_insight, sudden_onset]
    sometimes: [anxiety, visual_hallucinations, aggression, confusion, irritability, poor_concentration,
      social_withdrawal, passivity_experiences, grandiosity, anorexia, tearfulness, psychological_trauma, long_journey]
    against: [fever, gradual_onset, seizure, stimulant_use]
  ask: [life_stress, recreational_drug_use, fever]
  workup:
    first_line: [psychiatric_interview, toxicology_screen, electrolytes]
    advanced: [brain_mri, eeg]
    decisive: [psychiatric_interview]
  picture:
    zh: 平素正常者在应激或长途劳顿后两周内急起幻觉、多变的妄想、言语紊乱和行为异常，紧张恐惧、彻夜不眠，症状每天变化，一个月左右完全恢复。
    en: A previously well person, often just after a severe stress, abruptly develops shifting delusions, hallucinations, muddled speech and disturbed behaviour with emotional turmoil. The picture changes from day to day and clears completely within about a month.
  sources: [nhc-mental2020-0113]
delusional_disorder:
  name: {zh: 妄想性障碍, en: Delusional disorder}
  zh: [偏执性精神(病|障碍)]
  parents: [mental_illness]
  icd10: F22.0
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [35, 70]}
  course: [weeks, months, years]
  findings:
    always: [delusions]
    usual: [poor_insight]
    often: [persecutory_delusions, jealous_delusions, gradual_onset, constant]
    sometimes: [irritability, insomnia, aggression, anxiety, grandiosity, health_preoccupation, social_withdrawal,
      low_mood, life_stress, agitation, excessive_worry, abnormal_behaviour, hypervigilance]
    against: [auditory_hallucinations, disorganised_speech, flat_affect, memory_loss]
  ask: [auditory_hallucinations, functional_decline, memory_loss]
  workup:
    first_line: [psychiatric_interview, cognitive_testing]
    advanced: [brain_mri]
    decisive: [psychiatric_interview]
  picture:
    zh: 中年人长期坚信配偶有外遇或自己遭人迫害，内容系统固定、贴近现实，反复跟踪取证或上告，劝说无效，除此之外言谈、情感和工作生活基本正常。
    en: For months or years a middle-aged person has held one fixed, plausible-sounding false belief, such as a spouse's infidelity, persecution or being secretly loved, and gathers evidence for it. Apart from that topic, speech, feeling and daily functioning are intact.
  sources: [nhc-mental2020-0119]
generalised_anxiety_disorder:
  name: {zh: 广泛性焦虑障碍, en: Generalised anxiety disorder}
  zh: [焦虑症, 焦虑障碍, 焦虑状态, 广泛性焦虑(症|)]
  en: [anxiety disorder, GAD]
  parents: [mental_illness]
  icd10: F41.1
  specialties: [psychiatry]
  urgency: routine
  prior: {band: very_common, peak_age: [20, 65], male: 0.5}
  course: [weeks, months, years]
  findings:
    usual: [excessive_worry, insomnia, anxiety]
    often: [motor_restlessness, muscle_tension, irritability, poor_concentration, fatigue, palpitations,
      sleep_onset_insomnia, dizziness, chest_tightness, sweating]
    sometimes: [headache, tremor, mouth_dryness, dyspnoea, urinary_frequency, nausea, globus, low_mood, life_stress,
      agitation, unexplained_symptoms, emotion_worse, diarrhoea, hand_tremor, anorexia, abdomen_discomfort, neck_pain,
      muscle_pain, memory_loss, hypervigilance, nightmares, constant, episodic, limb_numbness, flushing,
      functional_decline, health_preoccupation, tachycardia]
    rarely: [panic_attack, chest_pain, weight_loss, sighing_respiration, abdomen_pain]
    against: [fever, delusions, raised_thyroid_hormone]
  ask: [excessive_worry, muscle_tension, panic_attack, low_mood]
  workup: {first_line: [psychiatric_interview, mood_scales, thyroid_function, ecg], decisive: [psychiatric_interview]}
  picture:
    zh: 半年来整日为各种日常琐事过分担心，提心吊胆，总觉得要出事，难以控制，坐立不安、肌肉紧张、易烦躁，伴心慌、胸闷、出汗、口干、手抖、尿频、头晕，入睡困难。总怕家人出意外，想得多，静不下心。
    en: For six months or more the person has worried uncontrollably about work, health, money and family on most days. They feel restless, on edge, tense, irritable and tired, concentrate and sleep poorly, and notice palpitations, sweating and stomach upset. They fret over small things, expect the worst and feel wound up.
  sources: [nhc-mental2020-0142]
panic_disorder:
  name: {zh: 惊恐障碍, en: Panic disorder}
  zh: [惊恐症, 急性焦虑(发作|)]
  parents: [mental_illness]
  icd10: F41.0
  specialties: [psychiatry, emergency]
  urgency: routine
  prior: {band: common, peak_age: [18, 48], male: 0.5}
  course: [sudden, hours, days, weeks, months, years]
  findings:
    usual: [panic_attack, palpitations, episodic, sudden_onset, dyspnoea]
    often: [chest_tightness, sweating, dizziness, tremor, lasts_minutes, limb_numbness, unexplained_symptoms,
      tachycardia, sense_of_doom, self_limiting]
    sometimes: [chest_pain, depersonalisation, hyperventilation, nausea, throat_tightness, lip_numbness, hand_numbness,
      fear_of_crowds, insomnia, life_stress, presyncope, chills, excessive_worry, flushing, fatigue, finger_numbness,
      hand_tremor, tachypnoea, health_preoccupation, limb_weakness, mouth_dryness, abdomen_discomfort]
    rarely: [headache, blurred_vision, low_mood]
    against: [st_elevation, raised_troponin, hypoxaemia, fever, loss_of_consciousness, exertion_worse]
  ask: [panic_attack, sense_of_doom, exertion_worse, fear_of_crowds]
  workup:
    first_line: [ecg, thyroid_function, glucose, psychiatric_interview]
    advanced: [holter]
    decisive: [psychiatric_interview]
  picture:
    zh: 反复毫无征兆地突发强烈恐惧，心慌、胸闷、喘不上气、出汗、发抖、手脚发麻，有濒死感和失控感，十分钟达高峰，半小时左右自行缓解，多次急诊检查正常，平时担心再发。觉得自己快要死了，多次拨打急救电话。
    en: Repeated surges of intense fear arrive out of the blue and peak within minutes, with a pounding heart, breathlessness, chest tightness, sweating, trembling, tingling and a sense of dying or losing control. Emergency tests are normal, and the person dreads the next attack. They think it is a heart attack and call an ambulance.
  sources: [nhc-mental2020-0148]
social_anxiety_disorder:
  name: {zh: 社交焦虑障碍, en: Social anxiety disorder}
  zh: [社交恐(惧|怖)(症|), 社恐]
  en: [social (phobia|anxiety)]
  parents: [mental_illness]
  icd10: F40.1
  specialties: [psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [13, 32]}
  course: [months, years]
  findings:
    always: [social_fear]
    often: [social_withdrawal, palpitations, sweating, flushing, tremor]
    sometimes: [functional_decline, low_mood, guilt_worthlessness, nausea, panic_attack, insomnia, hand_tremor,
      excessive_worry, mouth_dryness, dizziness, chest_tightness, since_childhood, poor_social_communication,
      face_redness, episodic, dyspnoea, poor_concentration]
    against: [delusions, hallucinations]
  ask: [social_fear, panic_attack, low_mood]
  workup: {first_line: [psychiatric_interview, mood_scales], decisive: [psychiatric_interview]}
  picture:
    zh: 自青少年起害怕当众发言、与陌生人交谈或被人注视，担心出丑和被人评价，一到这类场合就脸红、心慌、出汗、手抖，不敢对视，极力回避，独处或与家人相处时正常。怕别人笑话，开会上台就紧张。
    en: Since adolescence the person has dreaded speaking, eating or meeting people in public for fear of being judged or embarrassed. They blush, sweat and shake in such settings, avoid them at real cost, and are at ease alone or with family. They skip classes, meetings and parties, sure that everyone will laugh at them.
  sources: [nhc-mental2020-0166]
agoraphobia:
  name: {zh: 场所恐惧症, en: Agoraphobia}
  zh: [广场恐(惧|怖)(症|)]
  parents: [mental_illness]
  icd10: F40.0
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [18, 45], male: 0.45}
  course: [months, years]
  findings:
    always: [fear_of_crowds]
    often: [panic_attack, palpitations, social_withdrawal, dizziness, sweating]
    sometimes: [dyspnoea, chest_tightness, functional_decline, low_mood, sense_of_doom, excessive_worry, tremor, nausea,
      episodic, depersonalisation, insomnia, presyncope]
    against: [delusions]
  risks: {panic_disorder: 8}
  ask: [fear_of_crowds, panic_attack, social_fear]
  workup: {first_line: [psychiatric_interview, mood_scales], decisive: [psychiatric_interview]}
  picture:
    zh: 害怕乘地铁公交、进商场、排队或独自出门，担心发病时难以脱身、得不到帮助，身处其中便心慌头晕、出汗，明知过分仍极力回避，需人陪同，甚至长期待在家中。
    en: The person fears buses, crowds, queues, shops and going out alone, in case they panic where escape or help would be hard to find. They go only with a companion or avoid these places altogether, and may become housebound.
  sources: [nhc-mental2020-0154]
specific_phobia:
  name: {zh: 特定恐惧症, en: Specific phobia}
  zh: [恐惧症, 恐怖症]
  en: [phobia]
  parents: [mental_illness]
  icd10: F40.2
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [6, 40], male: 0.5}
  course: [months, years]
  findings:
    always: [specific_fear]
    often: [palpitations, sweating, tremor, panic_attack]
    sometimes: [dizziness, dyspnoea, nausea, syncope, since_childhood, chest_tightness, presyncope, episodic, pallor,
      insomnia, sense_of_doom]
    against: [delusions, excessive_worry]
  ask: [specific_fear, panic_attack, excessive_worry]
  workup: {first_line: [psychiatric_interview], decisive: [psychiatric_interview]}
  picture:
    zh: 对某种动物、高处、乘飞机、打针或见血有与实际危险不相称的强烈恐惧，一接触就心慌、出汗、发抖甚至晕倒，明知没有必要仍竭力回避，离开该对象后一切如常。
    en: One particular thing, such as an animal, heights, flying, needles or blood, reliably provokes immediate fear out of all proportion, with a racing heart, sweating or fainting. The person knows it is excessive, arranges life to avoid it and is otherwise calm.
  sources: [nhc-mental2020-0160]
obsessive_compulsive_disorder:
  name: {zh: 强迫症, en: Obsessive-compulsive disorder}
  zh: [强迫(性|)障碍]
  en: [OCD]
  parents: [mental_illness]
  icd10: F42.9
  specialties: [psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [12, 38]}
  course: [weeks, months, years]
  findings:
    usual: [obsessions, compulsions, anxiety]
    often: [functional_decline, insomnia, low_mood]
    sometimes: [poor_concentration, excessive_worry, irritability, skin_dryness, guilt_worthlessness, tics,
      social_withdrawal, progressive, fatigue, skin_fissures, hand_redness, hand_rash, motor_restlessness, life_stress,
      health_preoccupation]
    rarely: [suicidal_ideation]
    against: [hallucinations, passivity_experiences]
  ask: [obsessions, compulsions, low_mood]
  workup: {first_line: [psychiatric_interview, mood_scales], decisive: [psychiatric_interview]}
  picture:
    zh: 脑中反复冒出怕脏、怀疑门没锁好或会伤人等念头，明知没有必要却控制不住，只好反复洗手、检查、计数或按固定程序做事，每天耗费数小时，十分痛苦，主动求治。出门后一遍遍回去看门锁和煤气。
    en: Unwanted thoughts of contamination, doubt or harm keep intruding, and the person relieves the anxiety by washing, checking, counting or ordering for hours each day. They recognise the rituals as senseless, try to resist and are greatly distressed. They scrub their hands raw and go back repeatedly to check the stove and locks.
  sources: [nhc-mental2020-0172]
post_traumatic_stress_disorder:
  name: {zh: 创伤后应激障碍, en: Post-traumatic stress disorder}
  zh: [PTSD]
  en: [PTSD, posttraumatic stress disorder]
  parents: [mental_illness]
  icd10: F43.1
  specialties: [psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [16, 58], male: 0.6}
  course: [weeks, months, years]
  findings:
    usual: [psychological_trauma, flashbacks, insomnia]
    often: [irritability, anxiety, poor_concentration, social_withdrawal, anhedonia, low_mood, trauma_avoidance,
      hypervigilance, nightmares]
    sometimes: [guilt_worthlessness, palpitations, sweating, traffic_accident, suicidal_ideation, depersonalisation,
      fatigue, headache, panic_attack, aggression, flat_affect, functional_decline, tearfulness, sleep_onset_insomnia,
      memory_loss, hopelessness, anorexia, tremor]
  ask: [psychological_trauma, flashbacks, trauma_avoidance, suicidal_ideation]
  workup: {first_line: [psychiatric_interview, suicide_risk_assessment], decisive: [psychiatric_interview]}
  picture:
    zh: 经历地震、车祸、暴力等生命威胁一个多月后，当时的场景仍反复闯入脑海，常做噩梦，回避相关地点和话题，情感麻木、与人疏远，易受惊、易怒、失眠。
    en: More than a month after combat, assault, a crash or a disaster, the person keeps reliving it in flashbacks and nightmares, avoids reminders, feels numb and detached, and is constantly on guard, irritable, sleepless and easily startled. They jump at loud noises and refuse to talk about what happened.
  sources: [nhc-mental2020-0201]
acute_stress_reaction:
  name: {zh: 急性应激反应, en: Acute stress reaction}
  zh: [急性应激障碍]
  en: [acute stress disorder]
  icd10: F43.0
  specialties: [psychiatry, emergency]
  urgency: urgent
  prior: {band: rare, peak_age: [14, 62], requires: [psychological_trauma, life_stress, traffic_accident]}
  course: [sudden, hours, days, weeks]
  findings:
    usual: [psychological_trauma, anxiety]
    often: [depersonalisation, insomnia, flashbacks, hypervigilance, sudden_onset, life_stress, nightmares, agitation]
    sometimes: [event_amnesia, disorientation, palpitations, sweating, tearfulness, trauma_avoidance,
      psychomotor_slowing, abnormal_behaviour, low_mood, poor_concentration, irritability, anorexia, tremor, confusion,
      catatonic_signs, traffic_accident, fatigue, mood_lability]
  ask: [psychological_trauma, flashbacks, suicidal_ideation]
  workup: {first_line: [psychiatric_interview, suicide_risk_assessment], decisive: [psychiatric_interview]}
  picture:
    zh: 突遭亲人意外身亡、灾难或暴力后数分钟至数小时内出现茫然发呆、不语不动或哭喊乱跑，定向不清，心慌出汗，画面反复闪现，数日内逐渐缓解，事后部分遗忘。
    en: Within hours or days of a terrifying event the person is dazed, numb or frantic, with a racing heart, intrusive images, poor sleep, jumpiness and patchy memory of what happened. The reaction fades over days and lasts under a month.
  sources: [nhc-mental2020-0197]
adjustment_disorder:
  name: {zh: 适应障碍, en: Adjustment disorder}
  zh: [适应性障碍]
  icd10: F43.2
  specialties: [psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [13, 62]}
  course: [weeks, months]
  findings:
    always: [life_stress]
    usual: [low_mood, anxiety]
    often: [insomnia, tearfulness, poor_concentration, functional_decline, irritability]
    sometimes: [social_withdrawal, anorexia, fatigue, headache, palpitations, excessive_worry, sleep_onset_insomnia,
      anhedonia, hopelessness, dizziness, abdomen_discomfort, guilt_worthlessness]
    rarely: [suicidal_ideation, rule_breaking, weight_loss]
    against: [delusions, hallucinations, flashbacks, psychomotor_slowing]
  ask: [life_stress, anhedonia, suicidal_ideation]
  workup: {first_line: [psychiatric_interview, mood_scales], decisive: [psychiatric_interview]}
  picture:
    zh: 转学、入伍、失业、离异或迁居后一至三个月内出现烦恼、情绪低落、紧张、失眠，反复想着这件事，难以应付学习工作，程度较轻，环境改善后半年内缓解。
    en: Within three months of a break-up, job loss, move or diagnosis, the person is more upset, worried and tearful than expected, preoccupied with it and struggling at work or school. The symptoms are milder than a depressive episode and ease as circumstances settle.
  sources: [nhc-mental2020-0206]
somatic_symptom_disorder:
  name: {zh: 躯体症状障碍, en: Somatic symptom disorder}
  zh: [躯体(形式|化)障碍, 神经官能症, 躯体化]
  en: [(somatisation|somatoform) disorder]
  parents: [mental_illness]
  icd10: F45.9
  specialties: [psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [25, 62], male: 0.4}
  course: [months, years]
  findings:
    usual: [unexplained_symptoms]
    often: [fatigue, insomnia, health_preoccupation, dizziness, headache, abdomen_discomfort, pain, episodic, anxiety]
    sometimes: [palpitations, chest_tightness, nausea, abdomen_distension, numbness, back_pain, low_mood, globus,
      migratory, emotion_worse, life_stress, belching, malaise, abdomen_pain, joint_pain, muscle_pain, chest_pain,
      dyspnoea, limb_numbness, burning, excessive_worry, functional_decline, irritability, sweating]
    rarely: [diarrhoea, constipation, urinary_frequency, anorexia]
    against: [fever, weight_loss, raised_inflammatory_markers, focal_deficit]
  ask: [unexplained_symptoms, health_preoccupation, low_mood, weight_loss]
  workup: {first_line: [psychiatric_interview, mood_scales, cbc, thyroid_function], decisive: [psychiatric_interview]}
  picture:
    zh: 多年来诉头痛、胸闷、腹胀、麻木、乏力等多部位且多变的不适，辗转多家医院反复检查均正常，仍整日为症状苦恼并要求再查，随情绪波动，伴焦虑失眠。
    en: For years the person has had many shifting complaints, including pains, bowel upset, dizziness and fatigue, and has seen numerous doctors with normal results. Worry about the symptoms takes up much of the day and disrupts work and family life.
  sources: [nhc-mental2020-0242]
illness_anxiety_disorder:
  name: {zh: 疑病障碍, en: Illness anxiety disorder}
  zh: [疑病症, 疾病焦虑障碍]
  en: [hypochondriasis, health anxiety]
  parents: [mental_illness]
  icd10: F45.2
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [22, 60]}
  course: [weeks, months, years]
  findings:
    always: [health_preoccupation]
    usual: [anxiety, unexplained_symptoms]
    often: [insomnia, excessive_worry]
    sometimes: [low_mood, palpitations, fatigue, functional_decline, compulsions, headache, dizziness,
      abdomen_discomfort, chest_tightness, poor_concentration, life_stress, irritability, obsessions]
    against: [weight_loss, fever, hallucinations]
  ask: [health_preoccupation, unexplained_symptoms, low_mood]
  workup: {first_line: [psychiatric_interview, mood_scales], decisive: [psychiatric_interview]}
  picture:
    zh: 半年以上总担心或相信自己得了癌症、艾滋病等重病，把轻微的正常感觉当作证据，反复自查身体、上网搜索、四处求医，检查正常和医生的解释只能让其安心片刻。
    en: For over six months the person has been convinced they have cancer or another grave disease, on the basis of trivial sensations. They check their body, search online and request tests repeatedly, and normal results reassure them only briefly.
  sources: [nhc-mental2020-0246]
conversion_disorder:
  name: {zh: 分离（转换）障碍, en: Dissociative (conversion) disorder}
  zh: [癔症, 癔病, 分离(性|转换性|转换)障碍, 转换(性|)障碍]
  en: [conversion disorder, functional neurological disorder, psychogenic (nonepileptic |)seizures, pseudoseizure]
  icd10: F44.9
  specialties: [psychiatry, neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [14, 45], male: 0.3}
  course: [sudden, hours, days, weeks, months, years]
  findings:
    usual: [life_stress, sudden_onset]
    often: [emotion_worse, episodic, limb_weakness, unexplained_symptoms, functional_signs]
    sometimes: [seizure, nonepileptic_features, paraparesis, limb_numbness, aphasia, severe_visual_loss, tremor,
      tearfulness, mood_lability, event_amnesia, unsteady_gait, hyperventilation, anxiety, altered_consciousness,
      globus, abnormal_behaviour, coma, loss_of_consciousness, generalised_seizure, hemiparesis, hemisensory_loss,
      stiffness, chest_tightness, dyspnoea, dizziness, headache, self_limiting, low_mood, psychological_trauma, fall]
    rarely: [tearing, hoarseness, catatonic_signs]
    against: [pathological_reflex, tongue_biting, epileptiform_eeg, brain_lesion, fever, unreactive_pupil,
      urinary_incontinence]
  ask: [life_stress, functional_signs, tongue_biting, pathological_reflex]
  workup:
    first_line: [neurological_examination, psychiatric_interview]
    advanced: [eeg, brain_mri]
    decisive: [psychiatric_interview]
  picture:
    zh: 年轻女性与人争吵或受刺激后突然瘫痪、失音、失明，或倒地四肢乱动、双眼紧闭、哭笑喊叫，有人围观时加重，瞳孔和反射正常，体征前后不一且不合解剖，暗示治疗可迅速好转。
    en: After an argument or other stress, a young person suddenly becomes paralysed, mute or blind, or has long thrashing attacks with the eyes tightly shut. Signs are inconsistent and vary with attention, reflexes and pupils are normal, and Hoover's sign is present.
  sources: [nhc-mental2020-0220]
insomnia_disorder:
  name: {zh: 失眠障碍, en: Insomnia disorder}
  zh: [失眠症, 非器质性失眠, 神经衰弱]
  en: [(chronic|primary) insomnia]
  icd10: G47.0
  specialties: [psychiatry, neurology]
  urgency: routine
  prior: {band: common, peak_age: [28, 78], male: 0.7}
  course: [weeks, months, years]
  findings:
    always: [insomnia]
    usual: [sleep_onset_insomnia, fatigue]
    often: [early_waking, poor_concentration, irritability, anxiety, daytime_sleepiness]
    sometimes: [memory_loss, dizziness, headache, life_stress, palpitations, nightmares, excessive_worry, low_mood,
      malaise, functional_decline, episodic, overwork]
    rarely: [tinnitus, anorexia, chest_tightness, sweating]
    against: [anhedonia, witnessed_apnoea, urge_to_move_legs, elevated_mood]
  risks: {caffeine_use: 1.5, sedative_use: 3}
  ask: [sleep_onset_insomnia, anhedonia, snoring, urge_to_move_legs]
  workup: {first_line: [symptom_diary, mood_scales], advanced: [thyroid_function], decisive: [symptom_diary]}
  picture:
    zh: 三个月以上每周多晚入睡困难，躺一两个小时仍清醒，或睡眠浅、多梦易醒、早醒，越到晚上越担心睡不着，白天疲乏、头昏、注意力和记忆力下降、心烦。
    en: On most nights for months the person lies awake for hours, wakes repeatedly or too early, and has come to dread bedtime despite ample chance to sleep. By day they are tired, irritable and unfocused, while interest in life is kept.
  sources: [nhc-mental2020-0285]
anorexia_nervosa:
  name: {zh: 神经性厌食, en: Anorexia nervosa}
  zh: [厌食症, 神经性厌食症]
  parents: [mental_illness]
  icd10: F50.0
  specialties: [psychiatry]
  urgency: urgent
  prior: {band: uncommon, peak_age: [12, 26], male: 0.1}
  course: [weeks, months, years]
  findings:
    always: [weight_loss]
    usual: [fear_of_fatness, food_restriction, amenorrhoea]
    often: [cachexia, bradycardia, cold_intolerance, constipation, fatigue, hypotension, low_mood]
    sometimes: [lanugo, purging, hair_loss, skin_dryness, hypokalaemia, anorexia, dizziness, hypothermia, leukopenia,
      poor_insight, binge_eating, poor_diet, low_gonadotrophins, abdomen_distension, early_satiety, irritability,
      insomnia, anxiety, pallor, anaemia, infrequent_periods, limb_coldness, social_withdrawal, syncope,
      strenuous_exercise]
    rarely: [leg_oedema, vomiting, nausea, abdomen_pain]
    against: [fever, raised_thyroid_hormone]
  ask: [fear_of_fatness, food_restriction, amenorrhoea, purging]
  workup:
    first_line: [psychiatric_interview, electrolytes, ecg, glucose, cbc, thyroid_function]
    advanced: [bone_density]
    decisive: [psychiatric_interview]
  picture:
    zh: 青春期女孩因怕胖而刻意节食、过度运动或催吐，体重显著下降、极度消瘦仍觉得自己胖，闭经，怕冷、便秘、脱发、毳毛增多，心率慢、血压低，拒绝增加体重。
    en: A teenage girl restricts food and exercises compulsively, becoming very underweight while still feeling fat and terrified of gaining weight. Her periods stop, she is cold and constipated, and she has fine downy hair, a slow pulse and low blood pressure.
  sources: [nhc-mental2020-0265]
bulimia_nervosa:
  name: {zh: 神经性贪食, en: Bulimia nervosa}
  zh: [贪食症, 神经性贪食症]
  en: [bulimia]
  parents: [mental_illness]
  icd10: F50.2
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [15, 30], male: 0.1}
  course: [months, years]
  findings:
    usual: [purging, fear_of_fatness, episodic, binge_eating]
    often: [guilt_worthlessness, low_mood, purging_signs, food_restriction, vomiting]
    sometimes: [parotid_swelling, hypokalaemia, metabolic_alkalosis, irregular_periods, sore_throat, anxiety, heartburn,
      fatigue, abdomen_distension, constipation, dizziness, weight_gain, impulsivity, tooth_cavity, polyphagia,
      epigastrium_pain, irritability]
    rarely: [self_harm, haematemesis]
    against: [cachexia]
  ask: [binge_eating, purging, fear_of_fatness]
  workup: {first_line: [psychiatric_interview, electrolytes, ecg], decisive: [psychiatric_interview]}
  picture:
    zh: 年轻女性反复失控地在短时间内吃下大量食物，随后因怕胖而抠喉催吐、服泻药或禁食，事后懊悔自责，体重大致正常，腮腺肿大、牙齿腐蚀、手背有茧，可有低钾。
    en: A young woman of about normal weight secretly eats huge amounts with a sense of lost control, then vomits, fasts or takes laxatives out of shame and fear of fatness. Dental enamel is eroded, the parotids swollen, the knuckles calloused and potassium low.
  sources: [nhc-mental2020-0270]
delirium:
  name: {zh: 谵妄, en: Delirium}
  zh: [谵妄状态, 急性脑综合征]
  en: [acute confusional state]
  icd10: F05.9
  specialties: [psychiatry, neurology, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [68, 95]}
  course: [hours, days]
  findings:
    usual: [confusion, disorientation, altered_consciousness]
    often: [agitation, visual_hallucinations, night_worse, insomnia, sudden_onset, drowsiness, abnormal_behaviour,
      fluctuating_cognition, poor_concentration]
    sometimes: [persecutory_delusions, memory_loss, fever, aggression, new_medication, dehydration, hyponatraemia,
      urinary_retention, slow_eeg, onset_in_hospital, tachycardia, cognitive_decline, disorganised_speech, anorexia,
      irritability, anxiety, mood_lability, urinary_incontinence, fall, personality_change, leukocytosis, raised_crp,
      fatigue]
    rarely: [tremor, cough, constipation, hypoxaemia]
    against: [hemiparesis, gradual_onset]
  risks: {recent_surgery: 6, alzheimer_disease: 5, vascular_dementia: 5, recent_hospital_stay: 2, sedative_use: 3,
    opioid_use: 2, care_home: 3, recent_infection: 2}
  ask: [fluctuating_cognition, poor_concentration, fever, new_medication]
  workup:
    first_line: [delirium_screen, glucose, cbc, electrolytes, renal_function, urinalysis, pulse_oximetry]
    advanced: [chest_xray, head_ct]
    decisive: [delirium_screen]
  picture:
    zh: 老年人在手术、感染或加用药物后数小时至数天内变得糊涂，注意涣散，分不清时间地点，答非所问，看见虫子或人影，躁动拔管或嗜睡，昼轻夜重，时而清醒，事后记不清。
    en: An elderly patient with an infection, an operation or a new drug becomes confused over hours to days. Attention wanders and alertness waxes and wanes, worst at night, with disorientation, visual hallucinations and either agitation and pulling at lines or quiet drowsiness. They think they are somewhere else and lose the thread of conversation.
  sources: [nhc-mental2020-0003]
alcohol_dependence:
  name: {zh: 酒精依赖, en: Alcohol dependence}
  zh: [酒精依赖综合征, 酒依赖, 慢性酒精中毒, 酒精使用障碍]
  en: [alcohol use disorder]
  parents: [heavy_alcohol_use]
  icd10: F10.2
  specialties: [psychiatry]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 65], male: 6, requires: [alcohol_use, alcohol_craving]}
  course: [months, years]
  findings:
    usual: [alcohol_craving]
    often: [hand_tremor, insomnia, irritability, raised_ggt, functional_decline, anorexia]
    sometimes: [memory_loss, sweating, low_mood, anxiety, raised_transaminases, macrocytosis, personality_change,
      weight_loss, jealous_delusions, nausea, limb_numbness, alcohol_eases_tremor, fatigue, vomiting, aggression,
      event_amnesia, palpitations, epigastrium_pain, liver_enlargement, high_blood_pressure, guilt_worthlessness,
      unsteady_gait, poor_diet]
  risks: {heavy_alcohol_use: 15}
  ask: [alcohol_craving, hand_tremor, alcohol_cessation]
  workup: {first_line: [alcohol_scales, liver_function, cbc, psychiatric_interview], decisive: [alcohol_scales]}
  picture:
    zh: 饮酒十余年，酒量渐增，每天必喝且晨起空腹饮酒，多次戒酒失败，少喝即手抖、出汗、心慌、失眠，饮后缓解，为喝酒耽误工作和家庭，脾气变坏、记忆下降。
    en: After years of heavy drinking the person craves alcohol, needs more for the same effect, drinks in the morning to steady shaking hands and has failed repeatedly to cut down. Drinking continues despite harm to work, marriage and health.
  sources: [nhc-mental2020-0062]
alcohol_withdrawal:
  name: {zh: 酒精戒断综合征, en: Alcohol withdrawal}
  zh: [酒精戒断(状态|反应|)]
  icd10: F10.3
  specialties: [psychiatry, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [30, 65], male: 5, requires: [alcohol_use, alcohol_cessation]}
  course: [sudden, hours, days]
  findings:
    usual: [alcohol_cessation, tremor, sweating, anxiety, tachycardia]
    often: [hand_tremor, insomnia, nausea, agitation, high_blood_pressure, palpitations]
    sometimes: [vomiting, headache, seizure, visual_hallucinations, auditory_hallucinations, irritability,
      alcohol_craving, raised_ggt, hyperreflexia, anorexia, fatigue, motor_restlessness, generalised_seizure,
      low_grade_fever, mydriasis, raised_transaminases, dizziness, flushing, onset_in_hospital, hypokalaemia]
    against: [disorientation, coma]
  risks: {heavy_alcohol_use: 20, alcohol_dependence: 20}
  ask: [alcohol_cessation, seizure, disorientation, visual_hallucinations]
  workup: {first_line: [alcohol_scales, glucose, electrolytes, liver_function], decisive: [alcohol_scales]}
  picture:
    zh: 长期大量饮酒者停酒或减量后六至四十八小时出现双手、舌和眼睑震颤，出汗、心慌、恶心呕吐、焦虑失眠，心率血压升高，可有短暂幻觉或全身抽搐，定向力完整。
    en: Six to forty-eight hours after the last drink, a heavy drinker becomes shaky, sweaty, anxious, nauseated and sleepless, with a fast pulse and raised blood pressure. Fleeting hallucinations or a generalised seizure may occur while orientation is kept.
  sources: [nhc-mental2020-0062]
delirium_tremens:
  name: {zh: 震颤谵妄, en: Delirium tremens}
  zh: [酒精戒断性谵妄]
  en: [alcohol withdrawal delirium]
  icd10: F10.4
  specialties: [psychiatry, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [35, 68], male: 6, requires: [alcohol_use, alcohol_cessation]}
  course: [hours, days]
  findings:
    usual: [alcohol_cessation, tremor, visual_hallucinations, agitation, sweating, tachycardia, disorientation,
      confusion]
    often: [fever, high_blood_pressure, insomnia, fluctuating_cognition]
    sometimes: [seizure, persecutory_delusions, auditory_hallucinations, mydriasis, hypokalaemia, hypomagnesaemia,
      night_worse, abnormal_behaviour, hand_tremor, anxiety, nausea, vomiting, aggression, onset_in_hospital,
      raised_transaminases, hyperreflexia, tachypnoea, poor_concentration, unsteady_gait]
  risks: {heavy_alcohol_use: 25, alcohol_dependence: 20, recent_surgery: 2}
  ask: [alcohol_cessation, visual_hallucinations, tremor]
  workup: {first_line: [alcohol_scales, glucose, electrolytes, liver_function, ammonia], advanced: [head_ct]}
  picture:
    zh: 长期酗酒者因住院或手术停酒两至四天后意识模糊、不认人，看见满墙虫子或猛兽，惊恐躁动、大喊大叫，全身粗大震颤，大汗、发热、心动过速，夜间尤重。
    en: Two to four days after a heavy drinker stops, often on admission to hospital, they become disoriented, terrified and agitated, seeing or feeling insects. There is coarse tremor, drenching sweat, fever, a racing pulse and high blood pressure.
opioid_withdrawal:
  name: {zh: 阿片类戒断综合征, en: Opioid withdrawal}
  zh: [(阿片|海洛因)(类|)戒断]
  en: [(heroin|opiate) withdrawal]
  icd10: F11.3
  specialties: [psychiatry, emergency]
  urgency: urgent
  prior: {band: rare, peak_age: [20, 55], male: 2.5, requires: [opioid_use, recreational_drug_use, drug_cessation]}
  course: [hours, days]
  findings:
    usual: [drug_cessation, muscle_pain, mydriasis, sweating, anxiety, runny_nose]
    often: [yawning, tearing, piloerection, diarrhoea, abdomen_pain, nausea, vomiting, insomnia, agitation, tachycardia]
    sometimes: [chills, needle_marks, bone_pain, sneezing, high_blood_pressure, irritability, motor_restlessness,
      tremor, anorexia, drug_craving, colicky_pain, joint_pain, fatigue, muscle_cramps, hyperactive_bowel_sounds]
    against: [miosis, coma]
  risks: {opioid_use: 20, injecting_drug_use: 8}
  ask: [opioid_use, yawning, mydriasis]
  workup: {first_line: [toxicology_screen, psychiatric_interview, electrolytes]}
  picture:
    zh: 长期使用海洛因或阿片类止痛药者停用半天至两天后哈欠连连、流泪流涕、出汗、起鸡皮疙瘩，全身骨肉酸痛，腹痛腹泻、呕吐，瞳孔散大，烦躁失眠，强烈渴求用药。
    en: Within a day or two of stopping heroin or prescription opioids, the person yawns, sweats and has streaming eyes and nose, gooseflesh, aching muscles, cramps, vomiting and diarrhoea. The pupils are wide, and they are restless, sleepless and craving.
  sources: [nhc-mental2020-0059]
borderline_personality_disorder:
  name: {zh: 边缘型人格障碍, en: Borderline personality disorder}
  zh: [边缘性人格(障碍|)]
  en: [borderline personality, emotionally unstable personality]
  parents: [mental_illness]
  icd10: F60.3
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [16, 35], male: 0.35}
  course: [months, years]
  findings:
    usual: [unstable_relationships, mood_lability, self_harm, impulsivity]
    often: [irritability, suicidal_ideation, low_mood, reckless_behaviour]
    sometimes: [anxiety, depersonalisation, binge_eating, psychological_trauma, aggression, overdose, life_stress,
      insomnia, guilt_worthlessness, hopelessness, tearfulness, suicide_plan, persecutory_delusions, functional_decline]
    against: [reduced_sleep_need]
  ask: [unstable_relationships, self_harm, suicidal_ideation]
  workup: {first_line: [psychiatric_interview, suicide_risk_assessment], decisive: [psychiatric_interview]}
  picture:
    zh: 自青春期起情绪和人际关系极不稳定，对人时而理想化时而贬低，极怕被抛弃，长期感到空虚，易暴怒、冲动，每逢冲突就割腕或以自杀相威胁。
    en: Since adolescence, relationships have been intense and stormy, swinging between adoration and contempt, with frantic fear of abandonment. Mood shifts within hours, and there is chronic emptiness, anger, impulsive behaviour and repeated cutting or suicide threats after conflict.
adhd:
  name: {zh: 注意缺陷多动障碍, en: Attention-deficit hyperactivity disorder}
  zh: [多动症, ADHD]
  en: [ADHD, attention deficit disorder]
  icd10: F90.0
  specialties: [psychiatry, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [5, 14], male: 3, ages: [3, 60]}
  course: [months, years]
  findings:
    usual: [hyperactivity, impulsivity, functional_decline, poor_concentration]
    often: [since_childhood, irritability]
    sometimes: [memory_loss, aggression, pressured_speech, insomnia, tics, motor_restlessness, defiance, mood_lability,
      anxiety, low_mood, rule_breaking]
    against: [staring_spells, hallucinations]
  ask: [hyperactivity, impulsivity, functional_decline]
  workup: {first_line: [psychiatric_interview], advanced: [audiometry], decisive: [psychiatric_interview]}
  picture:
    zh: 学龄男孩自幼好动，上课坐不住、小动作多、容易走神，作业拖拉、粗心、丢三落四，爱插嘴、难以排队等待，冲动，在家和学校都如此，智力正常而成绩差。
    en: A school-age child has long been distractible, careless and forgetful, leaves tasks unfinished, fidgets, leaves their seat, interrupts and finds it hard to wait a turn. It happens both at home and at school, and marks fall short of ability.
  sources: [nhc-mental2020-0378]
autism_spectrum_disorder:
  name: {zh: 孤独症谱系障碍, en: Autism spectrum disorder}
  zh: [孤独症, 自闭症]
  en: [autism, autistic, asperger syndrome]
  icd10: F84.0
  specialties: [psychiatry, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [1.5, 7], male: 4}
  course: [months, years]
  findings:
    always: [poor_social_communication]
    usual: [repetitive_behaviour, developmental_delay]
    often: [social_withdrawal, speech_disturbance, since_childhood]
    sometimes: [hyperactivity, irritability, insomnia, poor_concentration, self_harm, phonophobia, aphasia,
      intellectual_disability, skill_regression, aggression, anxiety, functional_decline, flat_affect]
    rarely: [seizure, constipation]
  ask: [poor_social_communication, repetitive_behaviour, developmental_delay]
  workup:
    first_line: [psychiatric_interview, audiometry, growth_assessment]
    advanced: [genetic_testing]
    decisive: [psychiatric_interview]
  picture:
    zh: 两三岁幼儿说话晚或只会重复别人的话，叫名字不理，回避目光，很少用手指物，总是独自玩耍，喜欢转圈、排列物品、看旋转的东西，生活常规稍有改变就哭闹。
    en: A toddler is late to talk or only echoes, makes little eye contact, ignores their name and prefers to play alone. They line up toys, flap their hands, have narrow intense interests and become very upset by changes in routine or by noise.
  sources: [nhc-mental2020-0372]
tic_disorder:
  name: {zh: 抽动障碍, en: Tic disorder}
  zh: [抽动症, 抽动秽语综合征, 多发性抽动]
  en: [tourette, tourette's]
  icd10: F95.9
  specialties: [paediatrics, psychiatry, neurology]
  urgency: routine
  prior: {band: uncommon, peak_age: [4, 14], male: 3.5}
  course: [weeks, months, years]
  findings:
    always: [tics]
    usual: [episodic]
    often: [emotion_worse, throat_clearing, facial_twitching]
    sometimes: [poor_concentration, hyperactivity, compulsions, irritability, anxiety, self_limiting, life_stress,
      impulsivity, chorea, insomnia, lasts_seconds]
    rarely: [dry_cough, eye_discomfort]
    against: [loss_of_consciousness, fever, epileptiform_eeg]
  risks: {adhd: 4}
  ask: [tics, emotion_worse, loss_of_consciousness]
  workup:
    first_line: [neurological_examination, psychiatric_interview]
    advanced: [eeg]
    decisive: [psychiatric_interview]
  picture:
    zh: 学龄男孩反复不自主眨眼、挤眉、歪嘴、摇头、耸肩，或清嗓子、吸鼻、发出怪声，形式常变换，紧张时加重，能短暂克制，入睡后消失，发作时意识清楚。
    en: A schoolboy has repeated quick blinks, grimaces, head jerks or shrugs, with sniffing, grunting or throat clearing. The movements change over months, follow an urge, can be held back briefly, worsen with stress and vanish in sleep.
  sources: [nhc-mental2020-0384]
neuroleptic_malignant_syndrome:
  name: {zh: 抗精神病药恶性综合征, en: Neuroleptic malignant syndrome}
  zh: [恶性综合征]
  en: [NMS]
  icd10: G21.0
  specialties: [psychiatry, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 62], male: 1.8, requires: [antipsychotic_use, schizophrenia, parkinson_disease]}
  course: [hours, days]
  findings:
    always: [fever]
    usual: [altered_consciousness, raised_ck, high_fever, sweating, tachycardia, antipsychotic_use, rigidity]
    often: [leukocytosis, high_blood_pressure, very_high_ck, tremor, confusion]
    sometimes: [dysphagia, myoglobinuria, raised_creatinine, tachypnoea, drooling, stiffness, catatonic_signs,
      agitation, drowsiness, hyperpyrexia, new_medication, urinary_incontinence, raised_transaminases, bradykinesia,
      dark_urine]
    against: [clonus]
  risks: {schizophrenia: 5}
  ask: [antipsychotic_use, rigidity, clonus]
  workup: {first_line: [creatine_kinase, cbc, renal_function, electrolytes], advanced: [lumbar_puncture]}
  picture:
    zh: 使用或加量抗精神病药数日后出现高热、全身铅管样肌强直、意识障碍，大汗、心动过速、血压波动，吞咽困难，肌酸激酶和白细胞显著升高。
    en: Days after an antipsychotic is started or increased, the patient develops high fever, lead-pipe rigidity, mutism or confusion, drenching sweat, a fast pulse and unstable blood pressure. Creatine kinase and the white cell count are markedly raised.
  sources: [medquad-2-0004379-1]
serotonin_syndrome:
  name: {zh: 5-羟色胺综合征, en: Serotonin syndrome}
  zh: [血清素综合征, 五羟色胺综合征]
  en: [serotonin toxicity]
  icd10: T43.2
  specialties: [emergency, psychiatry]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 68], requires: [antidepressant_use, serotonergic_combination, stimulant_use]}
  course: [hours, days]
  findings:
    usual: [antidepressant_use, clonus, hyperreflexia, agitation, sweating, tachycardia, tremor]
    often: [fever, mydriasis, confusion, high_blood_pressure, diarrhoea, myoclonus, new_medication,
      serotonergic_combination]
    sometimes: [rigidity, flushing, nausea, hyperactive_bowel_sounds, raised_ck, overdose, anxiety, vomiting, headache,
      palpitations, chills, motor_restlessness, insomnia, high_fever, dizziness, nystagmus]
    rarely: [seizure]
    against: [hyporeflexia]
  risks: {opioid_use: 2}
  ask: [antidepressant_use, clonus, serotonergic_combination]
  workup: {first_line: [neurological_examination, creatine_kinase, electrolytes, ecg]}
  picture:
    zh: 抗抑郁药加量或与曲马多、利奈唑胺、单胺氧化酶抑制剂合用后数小时内出现激越、意识模糊、大汗、发热、心动过速、腹泻、瞳孔散大，震颤，下肢腱反射亢进并有踝阵挛。
    en: Within hours of combining or increasing serotonergic drugs, the patient is agitated, sweating, flushed and tremulous, with fever, wide pupils, a fast pulse and diarrhoea. Reflexes are very brisk, with clonus that is most marked in the legs.
persistent_depressive_disorder:
  name: {zh: 恶劣心境, en: Persistent depressive disorder}
  zh: [心境恶劣(障碍|)]
  en: [dysthymia, dysthymic disorder]
  parents: [mental_illness]
  icd10: F34.1
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [18, 60], male: 0.5}
  course: [years]
  findings:
    always: [low_mood]
    often: [fatigue, guilt_worthlessness, hopelessness, insomnia, poor_concentration, constant, mild_severity]
    sometimes: [anhedonia, anorexia, irritability, anxiety, social_withdrawal, daytime_sleepiness, headache]
    against: [elevated_mood, delusions, psychomotor_slowing, suicide_plan]
  ask: [anhedonia, suicidal_ideation, alternating_mood]
  workup: {first_line: [psychiatric_interview, mood_scales, thyroid_function], decisive: [psychiatric_interview]}
  picture:
    zh: 两年以上大部分日子心情压抑、闷闷不乐，觉得自己一向如此，疲乏、缺乏自信、悲观，睡眠欠佳，程度较轻，仍能勉强维持工作和家务，好转很少超过两个月。
    en: For more than two years, on most days, the person has felt gloomy, tired, pessimistic and inadequate, and says they have always been this way. They keep working, and good spells last only a few weeks.
schizoaffective_disorder:
  name: {zh: 分裂情感性障碍, en: Schizoaffective disorder}
  zh: [分裂情感性精神病]
  parents: [mental_illness]
  icd10: F25.9
  specialties: [psychiatry]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 45]}
  course: [weeks, months, years]
  findings:
    usual: [auditory_hallucinations, delusions, episodic]
    often: [low_mood, elevated_mood, persecutory_delusions, insomnia, poor_insight, functional_decline,
      alternating_mood]
    sometimes: [anhedonia, pressured_speech, grandiosity, disorganised_speech, suicidal_ideation, irritability,
      social_withdrawal, guilt_worthlessness, reduced_sleep_need, abnormal_behaviour, passivity_experiences]
    against: [fever, disorientation]
  ask: [auditory_hallucinations, alternating_mood, suicidal_ideation]
  workup:
    first_line: [psychiatric_interview, toxicology_screen]
    advanced: [brain_mri]
    decisive: [psychiatric_interview]
  picture:
    zh: 同一次发病中幻听、被害妄想等症状与明显的抑郁或躁狂同时存在且同样突出，情绪平稳时幻觉妄想仍可持续两周以上，反复发作，间歇期恢复较好。
    en: Voices and delusions occur together with full episodes of depression or mania, and also continue for weeks at times when mood is level. The illness recurs, with mood symptoms present for most of its course.
postpartum_psychosis:
  name: {zh: 产褥期精神病, en: Postpartum psychosis}
  zh: [产后精神(病|障碍)]
  en: [puerperal psychosis]
  parents: [mental_illness]
  icd10: F53.1
  specialties: [psychiatry, obstetrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 42], sex: female, ages: [13, 55], requires: [postpartum]}
  course: [hours, days, weeks]
  findings:
    usual: [postpartum, delusions, insomnia, abnormal_behaviour]
    often: [auditory_hallucinations, agitation, mood_lability, confusion, persecutory_delusions, disorganised_speech]
    sometimes: [elevated_mood, pressured_speech, low_mood, suicidal_ideation, aggression, anxiety, poor_insight,
      sudden_onset, irritability]
    against: [fever, seizure]
  risks: {bipolar_disorder: 20}
  ask: [auditory_hallucinations, suicidal_ideation, fever]
  workup:
    first_line: [psychiatric_interview, suicide_risk_assessment, thyroid_function, cbc]
    advanced: [brain_mri]
    decisive: [psychiatric_interview]
  picture:
    zh: 分娩后数天至两周内急起彻夜不眠、情绪大起大落、言行紊乱，凭空闻声，坚信孩子被调换、有邪气或有人要害孩子，可有伤害自己和婴儿的冲动。
    en: Within days to two weeks of giving birth, a mother stops sleeping and becomes agitated, perplexed and changeable. She hears voices or believes that the baby is evil, swapped or in danger, and may harm it or herself.
substance_induced_psychosis:
  name: {zh: 苯丙胺类所致精神病性障碍, en: Stimulant-induced psychosis}
  zh: [苯丙胺(类|)(中毒性|)精神病]
  en: [(drug|substance|methamphetamine|amphetamine) induced psychosis]
  icd10: F15.5
  specialties: [psychiatry]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 45], male: 3, requires: [stimulant_use, recreational_drug_use]}
  course: [days, weeks, months]
  findings:
    usual: [persecutory_delusions, auditory_hallucinations, insomnia]
    often: [agitation, aggression, abnormal_behaviour, visual_hallucinations, irritability, poor_insight]
    sometimes: [jealous_delusions, weight_loss, excoriations, anxiety, tachycardia, mydriasis, anorexia,
      repetitive_behaviour, drug_craving]
    against: [fever, disorientation]
  risks: {stimulant_use: 10}
  ask: [stimulant_use, visual_hallucinations, aggression]
  workup: {first_line: [toxicology_screen, psychiatric_interview, ecg], decisive: [toxicology_screen]}
  picture:
    zh: 反复吸食冰毒者连日不眠后敏感多疑，坚信被跟踪追杀或配偶不忠，凭空闻声，觉得皮下有虫爬，冲动伤人，消瘦，尿检阳性，停用数周后多可缓解。
    en: After days awake on methamphetamine or cocaine, a user is intensely paranoid, hears voices, feels insects under the skin and picks at it, and may turn violent. They are thin and oriented, and it clears with abstinence.
  sources: [nhc-mental2020-0065]
opioid_dependence:
  name: {zh: 阿片类物质依赖, en: Opioid dependence}
  zh: [(海洛因|阿片类|吗啡)(依赖|成瘾)]
  en: [opioid use disorder, (heroin|opioid) addiction]
  parents: [opioid_use]
  icd10: F11.2
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [20, 55], male: 2.5, requires: [opioid_use, recreational_drug_use]}
  course: [months, years]
  findings:
    usual: [drug_craving]
    often: [constipation, functional_decline, miosis, needle_marks, insomnia, weight_loss]
    sometimes: [drowsiness, irritability, low_mood, anxiety, low_libido, social_withdrawal, sweating, anorexia,
      personality_change, muscle_pain]
  risks: {opioid_use: 10, injecting_drug_use: 8}
  ask: [drug_craving, drug_cessation, overdose]
  workup:
    first_line: [psychiatric_interview, toxicology_screen]
    advanced: [hiv_test, hepatitis_serology]
    decisive: [psychiatric_interview]
  picture:
    zh: 长期使用海洛因或阿片类止痛药，用量越来越大，强烈渴求、四处觅药，一停就流泪哈欠、全身酸痛，多次戒断失败，消瘦、便秘、瞳孔小，工作和家庭荒废。
    en: The person uses heroin or prescription opioids in rising amounts, craves them, spends much of the day obtaining them and feels ill on stopping. Work and family suffer, attempts to quit fail, and the pupils are small.
  sources: [nhc-mental2020-0059]
conduct_disorder:
  name: {zh: 品行障碍, en: Conduct disorder}
  icd10: F91.9
  specialties: [psychiatry, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [9, 17], ages: [4, 19], male: 3}
  course: [months, years]
  findings:
    always: [rule_breaking]
    often: [aggression, defiance, impulsivity, functional_decline, irritability]
    sometimes: [poor_concentration, hyperactivity, reckless_behaviour, low_mood, disinhibition]
    against: [hallucinations, elevated_mood]
  risks: {adhd: 4}
  ask: [rule_breaking, aggression, recreational_drug_use]
  workup: {first_line: [psychiatric_interview], decisive: [psychiatric_interview]}
  picture:
    zh: 儿童或少年半年以上反复打架、欺负弱小、虐待动物、破坏财物、说谎偷窃、逃学或夜不归宿，屡教不改，对他人的痛苦漠不关心，明显超出一般的顽皮。
    en: For over six months a child or teenager has repeatedly bullied, fought, hurt animals, destroyed property, lied, stolen or played truant, with little remorse, well beyond ordinary mischief.
oppositional_defiant_disorder:
  name: {zh: 对立违抗障碍, en: Oppositional defiant disorder}
  zh: [对立违抗性障碍]
  icd10: F91.3
  specialties: [psychiatry, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [5, 13], ages: [3, 18], male: 1.5}
  course: [months, years]
  findings:
    always: [defiance]
    usual: [irritability]
    often: [functional_decline, impulsivity]
    sometimes: [poor_concentration, hyperactivity, mood_lability, aggression, anxiety, low_mood]
    against: [rule_breaking, hallucinations]
  risks: {adhd: 5}
  ask: [defiance, rule_breaking, poor_concentration]
  workup: {first_line: [psychiatric_interview], decisive: [psychiatric_interview]}
  picture:
    zh: 学龄儿童半年以上经常发脾气、与大人争吵，拒绝服从规则，故意惹恼别人，把过错推给他人，记仇，在家和学校都冲突不断。
    en: For over six months a child has often lost their temper, argued with parents and teachers, refused requests, annoyed others on purpose and blamed them for mistakes, causing constant conflict at home and school.
antisocial_personality_disorder:
  name: {zh: 反社会型人格障碍, en: Antisocial personality disorder}
  zh: [反社会(性|)人格]
  en: [dissocial personality]
  parents: [mental_illness]
  icd10: F60.2
  specialties: [psychiatry]
  urgency: routine
  prior: {band: very_rare, peak_age: [18, 45], ages: [18, 120], male: 3}
  course: [years]
  findings:
    always: [rule_breaking]
    usual: [impulsivity, aggression]
    often: [irritability, reckless_behaviour, since_childhood, functional_decline]
    sometimes: [unstable_relationships, defiance, poor_insight, disinhibition]
    against: [hallucinations, reduced_sleep_need]
  risks: {conduct_disorder: 15, recreational_drug_use: 2}
  ask: [rule_breaking, since_childhood, recreational_drug_use]
  workup: {first_line: [psychiatric_interview], decisive: [psychiatric_interview]}
  picture:
    zh: 少年时即逃学、偷窃、斗殴，成年后仍一再违法、欺骗和伤害他人，冲动易怒，不负责任，频繁换工作，事后毫无悔意，惩罚也难以改变。
    en: An adult who was in trouble as a child keeps lying, conning, fighting and breaking the law. They are impulsive, reckless and irresponsible with work and debts, and show no remorse for those they harm.
binge_eating_disorder:
  name: {zh: 暴食障碍, en: Binge eating disorder}
  zh: [暴食症]
  parents: [mental_illness]
  icd10: F50.4
  specialties: [psychiatry]
  urgency: routine
  prior: {band: rare, peak_age: [18, 50], male: 0.5}
  course: [months, years]
  findings:
    always: [binge_eating]
    often: [guilt_worthlessness, weight_gain, episodic, low_mood]
    sometimes: [anxiety, life_stress, abdomen_distension, polyphagia, fatigue, insomnia, emotion_worse]
    against: [purging, cachexia, food_restriction]
  risks: {obesity: 4}
  ask: [binge_eating, purging, low_mood]
  workup: {first_line: [psychiatric_interview, glucose, lipids], decisive: [psychiatric_interview]}
  picture:
    zh: 每周至少一次在不饿时独自飞快吃下大量食物，直到撑得难受，感到失控，事后羞愧、沮丧，常因情绪不好而诱发，体重逐渐增加。
    en: At least weekly the person eats a very large amount quickly and in secret until uncomfortably full, feeling out of control and then disgusted and guilty. Weight climbs, as the episodes go uncompensated.
body_dysmorphic_disorder:
  name: {zh: 躯体变形障碍, en: Body dysmorphic disorder}
  zh: [体象障碍症]
  en: [dysmorphophobia]
  parents: [mental_illness]
  icd10: F45.2
  specialties: [psychiatry]
  urgency: routine
  prior: {band: very_rare, peak_age: [14, 35]}
  course: [months, years]
  findings:
    always: [appearance_preoccupation]
    often: [anxiety, social_withdrawal, low_mood, compulsions, functional_decline]
    sometimes: [social_fear, suicidal_ideation, poor_insight, guilt_worthlessness, obsessions, insomnia]
    against: [hallucinations, cachexia]
  ask: [appearance_preoccupation, suicidal_ideation, food_restriction]
  workup: {first_line: [psychiatric_interview, suicide_risk_assessment], decisive: [psychiatric_interview]}
  picture:
    zh: 青少年坚信自己的鼻子、皮肤或脸型丑陋畸形，而旁人几乎看不出，每天花数小时照镜子、遮掩和比较，回避见人，反复要求整形且总不满意。
    en: A young person is sure that their nose, skin or face is ugly, though others see little or nothing. They spend hours at the mirror, hide the feature, avoid people and seek repeated cosmetic procedures.
catatonia:
  name: {zh: 紧张症, en: Catatonia}
  zh: [紧张(症|性)综合征]
  icd10: F20.2
  specialties: [psychiatry, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [16, 60]}
  course: [hours, days, weeks]
  findings:
    always: [catatonic_signs]
    often: [rigidity, anorexia, flat_affect, staring_spells, social_withdrawal, psychomotor_slowing]
    sometimes: [repetitive_behaviour, agitation, dehydration, abnormal_behaviour, urinary_retention, drooling,
      raised_ck, loss_of_self_care]
    against: [high_fever, hemiparesis]
  risks: {schizophrenia: 10, bipolar_disorder: 8, depression: 4}
  ask: [catatonic_signs, fever, antipsychotic_use]
  workup:
    first_line: [psychiatric_interview, creatine_kinase, electrolytes]
    advanced: [eeg, brain_mri, neural_antibodies]
  picture:
    zh: 精神病或心境障碍患者整日不语不动、不吃不喝，双眼睁着凝视，肢体可被摆成别扭姿势并长时间保持，违拗或模仿他人言行，可突然转为兴奋冲动。
    en: A person with a mood or psychotic illness lies or stands motionless, mute and staring, refusing food. Limbs stay wherever they are placed, instructions are resisted or echoed, and lorazepam brings striking improvement.
sleepwalking_disorder:
  name: {zh: 睡行症, en: Sleepwalking disorder}
  zh: [梦游症, 夜游症]
  en: [somnambulism]
  icd10: F51.3
  specialties: [psychiatry, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [5, 14]}
  course: [weeks, months, years]
  findings:
    always: [sleep_walking]
    usual: [event_amnesia, episodic]
    often: [night_worse, self_limiting, lasts_minutes]
    sometimes: [staring_spells, sleep_screaming, confusion, daytime_sleepiness, life_stress, snoring]
    against: [generalised_seizure, tongue_biting, fever]
  ask: [sleep_walking, event_amnesia, snoring]
  workup: {first_line: [symptom_diary], advanced: [polysomnography, eeg]}
  picture:
    zh: 儿童入睡后一两小时起床，目光呆滞地在屋里走动或做简单动作，很难叫醒，数分钟后自行回床再睡，次日毫无记忆，白天一切正常。
    en: An hour or two after falling asleep a child gets up and wanders about with a glazed look, is hard to wake, and returns to bed. In the morning they remember nothing and are entirely well.
sleep_terror_disorder:
  name: {zh: 睡惊症, en: Sleep terrors}
  zh: [夜惊症]
  en: [night terrors]
  icd10: F51.4
  specialties: [psychiatry, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [3, 10]}
  course: [weeks, months]
  findings:
    always: [sleep_screaming]
    usual: [event_amnesia, episodic]
    often: [sweating, tachycardia, self_limiting, lasts_minutes, night_worse]
    sometimes: [agitation, tachypnoea, sleep_walking, confusion, night_startling, infant_crying, mydriasis]
    against: [generalised_seizure, fever, tongue_biting]
  ask: [sleep_screaming, event_amnesia, seizure]
  workup: {first_line: [symptom_diary], advanced: [polysomnography, eeg]}
  picture:
    zh: 幼儿在前半夜睡眠中突然坐起尖叫哭喊，表情惊恐，出汗、心跳呼吸加快，安抚无效且难以叫醒，数分钟后又安静入睡，次日记不起来。
    en: Early in the night a young child suddenly sits up screaming, wide-eyed, sweating and inconsolable, yet still asleep. After a few minutes they settle, and next morning they recall nothing.
